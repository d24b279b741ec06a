"""Helicopters, aircraft, submarines, nuclear weapons and technologies."""
