from carbon.emission_samples import figure, figures, footprint, prose

YEARS = [("2021", 100, 300), ("2022", 160, 300), ("2023", 220, 300)]
LOWER = [("5,100", 100, 260), ("5,200", 160, 258), ("5,300", 220, 256)]
UPPER = [("2,400", 100, 180), ("2,300", 160, 182), ("2,200", 220, 184)]
LEGEND = [("Scope 1", 120, 325), ("Scope 2", 200, 325)]
STACKED = figure(("GHG emissions (tCO2e)", 160, 100), *UPPER, *LOWER, *YEARS, *LEGEND)


def test_a_title_names_the_scope_of_a_single_series():
    ticks = [("6,000", 40, 150), ("0", 40, 290)]
    chart = figure(("Scope 1 emissions (tCO2e)", 160, 100), *ticks, *LOWER, *YEARS)
    assert [found.tco2e for found in footprint(chart).emissions] == [5300, 5200, 5100]


def test_an_intensity_chart_is_left():
    assert figures(figure(("Scope 1 emissions (kg CO2e/unit)", 160, 100), *LOWER, *YEARS)) == {}


def test_the_order_of_a_legend_settles_nothing():
    found = footprint(STACKED)
    assert not found.emissions and len(found.unsettled) == 6


def test_a_figure_stated_elsewhere_identifies_its_series():
    sentence = prose("In 2023, Scope 2 emissions were 5,300 t CO2e.", page=2)
    assert figures(STACKED, sentence, year=2021) == {"2-unstated": 5100}


def test_values_under_their_labels():
    labels = [("Scope 1", 100, 150), ("Scope 2", 260, 150)]
    values = [("1,200 tCO2e", 100, 165), ("640 tCO2e", 260, 165)]
    assert figures(figure(("Our emissions in 2023", 160, 100), *labels, *values)) == {
        "1": 1200,
        "2-unstated": 640,
    }


def test_values_between_labels_are_left():
    column = ["310", "Scope 1", "1,200", "Scope 2", "640"]
    labels = [(text, 100, 150 + 14 * row) for row, text in enumerate(column)]
    assert figures(figure(("Emissions in 2023 (tCO2e)", 100, 100), *labels)) == {}


def test_a_label_at_the_start_of_its_row_names_the_series():
    row = [("Scope 1", 50, 260), *((text, x, 260) for text, x, _ in LOWER)]
    assert figures(figure(("GHG emissions (tCO2e)", 160, 100), *row, *YEARS)) == {"1": 5300}
