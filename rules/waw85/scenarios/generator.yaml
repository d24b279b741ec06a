generated: yes
victory: {rout: yes}
