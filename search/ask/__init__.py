"""Search results and answers, company by company."""
