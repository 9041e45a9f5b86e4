"""The workbench's look, as Streamlit options. `assets/workbench.css` repeats the colours for our own markup."""

TEAL, INK, MUTED, LINE = "#0f5c5a", "#17262b", "#586a70", "#d9e0df"
# Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
CHART_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000"]

THEME = {
    "theme.base": "light",
    "theme.primaryColor": TEAL,
    "theme.linkColor": TEAL,
    "theme.textColor": INK,
    "theme.backgroundColor": "#f7f8f6",
    "theme.secondaryBackgroundColor": "#ffffff",
    "theme.borderColor": LINE,
    "theme.showWidgetBorder": True,
    "theme.baseRadius": "6px",
    "theme.baseFontSize": 15,
    "theme.paddingTop": "1rem",
    "theme.paddingBottom": "3rem",
    "theme.headingFontSizes": ["1.6rem", "1.25rem", "1.1rem"],
    "theme.chartCategoricalColors": CHART_COLOURS,
}
