"""The requirements of GRI, ESRS, TCFD, DNK and users' own checklists."""
