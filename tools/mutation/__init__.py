"""Mutation testing: do the rules' tests notice a small change to the rules' code?"""
