# The pages between the cover and the index. `codes` are the GRI disclosures that a page backs up.
- chapter: company
  tiles: [employees, renewable, women]
  topics: [profile, governance]
  table: [employees, energy, water, waste, injuries]
  codes: [2-1, 2-12]
- chapter: climate
  topics: [climate, targets]
  chart: true
  codes: [201-2]
- chapter: emissions
  emissions: true
  topics: [emissions, method]
  codes: [305-1, 305-2, 305-3, 305-5]
- chapter: resources
  tiles: [energy, water, recycled]
  topics: [energy, water, waste]
  table: [energy, renewable, water, waste, recycled]
  codes: [302-1, 303-3, 306-3]
- chapter: people
  tiles: [employees, injuries, women]
  topics: [workforce, safety, diversity]
  table: [employees, turnover, training, injuries, women]
  codes: [2-7, 401-1, 403-9, 404-1, 405-1]
- chapter: conduct
  tiles: [trained, screened]
  topics: [corruption, suppliers, assurance]
  codes: [2-5, 205-2, 414-1]
