"""The palette. Figures are written in the light colours, and a dark page swaps them by name."""

# The series' hues follow Okabe and Ito's colour-blind-safe set, at a contrast fit for text.
PALETTE = {
    "paper": ("#ffffff", "#14171c"),
    "ink": ("#1d232b", "#e7eaee"),
    "muted": ("#59626e", "#a4adb9"),
    "faint": ("#b4b8be", "#555b63"),
    "rule": ("#e2e5ea", "#2d333d"),
    "wash": ("#f3f5f8", "#1d222a"),
    "observer": ("#0a66b2", "#62b0f5"),
    "band": ("rgba(10,102,178,0.16)", "rgba(98,176,245,0.2)"),
    "pigeon": ("#b84d00", "#f5a04c"),
    "rat": ("#686d75", "#aeb2b9"),
    "people": ("#007a5a", "#46cfa3"),
    "proportional": ("#a13d8f", "#e39ad6"),
    "gap": ("rgba(230,140,30,0.13)", "rgba(245,160,76,0.11)"),
}

PAPER, INK, MUTED, FAINT, RULE, WASH, OBSERVER, BAND, PIGEON, RAT, PEOPLE, PROPORTIONAL, GAP = (
    light for light, _ in PALETTE.values()
)
