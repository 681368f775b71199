"""How others reach this server: its addresses and the tunnel."""
