# Wording that all English samples share. Braces take a company's figures for the report's year.
title: Sustainability Report {year}
notice: Fictional sample. This company does not exist, and every figure in this report is invented.
footer: "{company} | Sustainability Report {year} | Fictional sample"
chapters:
  company: Our company
  climate: Climate and targets
  emissions: Greenhouse gas emissions
  resources: Energy, water and waste
  people: Our people
  conduct: Responsible business
  index: GRI content index
topics:
  profile:
    heading: Who we are
    closes: true
    text: This report covers the calendar year {year} and every site under our operational control. We publish it once a year, with reference to the GRI Standards.
  governance:
    heading: Governance
    text: The board approves the sustainability strategy and reviews climate risks and progress twice a year. Its audit committee oversees the controls behind the figures in this report.
  climate:
    heading: Climate risks and opportunities
    text: We test our plans against a rapid transition and against a world that warms by three degrees. The results feed into the risk register and the investment budget.
  targets:
    heading: Our climate targets
    closes: true
    text: We measure progress without counting carbon credits.
  emissions:
    heading: What changed
    closes: true
    text: The table gives Scope 2 by both methods. The market-based figure reflects our electricity contracts, and the location-based figure the average of each grid.
  method:
    heading: How we count
    text: We follow the GHG Protocol and draw the boundary by operational control. Fuel and electricity data come from meters and invoices.
  energy:
    heading: Energy
    text: Our sites consumed {energy} MWh of energy in {year}, and {renewable}% of our electricity came from renewable sources.
  water:
    heading: Water
    text: We withdrew {water} cubic metres of water in {year}. Every site is screened for water stress.
  waste:
    heading: Waste
    text: Our operations generated {waste} tonnes of waste, of which {recycled}% was reused or recycled.
  workforce:
    heading: Workforce
    text: At the end of {year} we employed {employees} people. Staff turnover was {turnover}%, and employees received {training} hours of training on average.
  safety:
    heading: Health and safety
    text: We recorded {injuries} work-related injuries with lost time in {year}, and no fatalities. Each injury is investigated and the findings go to all sites.
  diversity:
    heading: Diversity and equal opportunity
    text: Women held {women}% of management positions at the end of the year. We review pay by gender and grade annually.
  corruption:
    heading: Anti-corruption
    text: Our code of conduct forbids bribes and facilitation payments. In {year}, {trained}% of staff in exposed roles completed anti-corruption training.
  suppliers:
    heading: Suppliers
    text: We screened {screened}% of new suppliers against social and environmental criteria before placing an order.
  assurance:
    heading: Independent assurance statement
    text: An independent audit firm, itself fictional, performed a limited assurance engagement under ISAE 3000 (Revised) on the Scope 1 and Scope 2 emissions and the energy consumption for {year}. Its work comprised interviews, analytical procedures and sample tests of invoices. Nothing came to its attention to suggest that these figures are materially misstated. Scope 3 emissions were not assured.
facts:
  employees: Employees
  turnover: Staff turnover (%)
  training: Training hours per employee
  injuries: Injuries with lost time
  women: Women in management (%)
  energy: Energy consumption (MWh)
  renewable: Renewable electricity (%)
  water: Water withdrawal (m³)
  waste: Waste generated (t)
  recycled: Waste recycled (%)
  trained: Trained against corruption (%)
  screened: New suppliers screened (%)
scopes:
  scope1: Scope 1
  market: Scope 2 (market-based)
  location: Scope 2 (location-based)
  scope3: Scope 3
labels:
  indicator: Indicator
  emissions: GHG emissions in {unit}
  base_year: Base year {base_year}
  chart: Scope 1 and 2 emissions (market-based) in {unit}
  code: GRI Standard
  disclosure: Disclosure
  page: Page
  omitted: Not applicable
disclosures:
  2-1: Company profile
  2-5: External assurance
  2-7: Employees
  2-12: The board's oversight of impacts
  201-2: Climate risks and opportunities
  205-2: Anti-corruption training
  302-1: Energy consumed
  303-3: Water withdrawn
  304-3: Protected or restored habitats
  305-1: Scope 1 emissions
  305-2: Scope 2 emissions
  305-3: Scope 3 emissions
  305-5: Emission reductions
  305-6: Ozone-depleting substances
  306-3: Waste generated
  401-1: Hiring and turnover
  403-9: Injuries at work
  404-1: Training hours
  405-1: Diversity of management and staff
  414-1: Social screening of new suppliers
