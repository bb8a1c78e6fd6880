"""The look of a printed report: its type, tables, keys and charts."""

import io
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from fpdf import FPDF, FontFace

from twin.plans.charts import HEIGHT, WIDTH, Chart

INK, QUIET, LINE, ACCENT, WARM = "#14202e", "#556273", "#dde2e8", "#1a5fa8", "#fff4d6"
FONT = "DejaVu"
MARGIN, GUTTER = 18, 6
LONGEST_CELL = 600


class Paper(FPDF):
    def __init__(self, title: str, status: str) -> None:
        super().__init__(format="A4")
        # DejaVu covers most alphabets. Matplotlib ships it, but is slow to import.
        fonts = (
            Path(str(getattr(find_spec("matplotlib"), "origin", ""))).parent / "mpl-data/fonts/ttf"
        )
        self.add_font(FONT, "", fonts / "DejaVuSans.ttf")
        self.add_font(FONT, "B", fonts / "DejaVuSans-Bold.ttf")
        self.set_title(title)
        self.set_margins(MARGIN, MARGIN)
        self.set_auto_page_break(True, MARGIN + 2)
        self.c_margin, self._footing = 0, f"{title[:70]} · {status}"

    def footer(self) -> None:
        self.set_y(-14)
        self.type(7.5, QUIET)
        self.cell(self.epw - 20, 5, self._footing)
        self.cell(20, 5, str(self.page_no()), align="R")

    def type(self, size: float, colour: str = INK, bold: bool = False) -> None:
        self.set_font(FONT, "B" * bold, size)
        self.set_text_color(colour)

    def say(self, text: str, size: float = 9.5, colour: str = INK, bold: bool = False) -> None:
        self.type(size, colour, bold)
        self.multi_cell(0, size * 0.5, text, align="L", new_x="LMARGIN", new_y="NEXT")
        self.ln(2)

    def heading(self, text: str, room: float = 40) -> None:
        """It starts a new page unless there is this much room for what follows."""
        if self.will_page_break(room):
            self.add_page()
        elif self.y > self.t_margin:
            self.ln(4)
        self.start_section(text)
        self.say(text, 13, ACCENT, bold=True)

    def warn(self, text: str) -> None:
        self.type(9)
        self.set_fill_color(WARM)
        self.multi_cell(
            0, 4.6, text, fill=True, align="L", padding=2, new_x="LMARGIN", new_y="NEXT"
        )
        self.set_fill_color("#ffffff")
        self.ln(2)

    def figures(self, pairs: Sequence[tuple[str, str]]) -> None:
        for at, size, colour in ((0, 8, QUIET), (1, 15, INK)):
            self.type(size, colour, bold=bool(at))
            for pair in pairs:
                self.cell(self.epw / len(pairs), size * 0.55, pair[at])
            self.ln()
        self.ln(3)

    def rows(
        self, rows: Sequence[Sequence[str]], widths: Sequence[int], aligns: str, headed: bool = True
    ) -> None:
        """`aligns` has an L or an R for each column."""
        self.type(8)
        self.set_draw_color(LINE)
        self.set_fill_color("#ffffff")
        with self.table(
            borders_layout="HORIZONTAL_LINES",
            col_widths=tuple(widths),
            text_align=tuple(aligns),
            line_height=4,
            padding=(1, 1),
            first_row_as_headings=headed,
            headings_style=FontFace(emphasis="B", color=QUIET),
        ) as table:
            for row in rows:
                table.row([cell[:LONGEST_CELL] for cell in row])
        self.ln(3)

    def key(self, entries: Sequence[tuple[str, str]]) -> None:
        self.type(8)
        for label, colour in entries:
            width = self.get_string_width(label := label[:60]) + 4
            if self.x + 6 + width > self.w - self.r_margin:
                self.ln(5)
            self.set_fill_color(colour)
            self.rect(self.x, self.y + 1.7, 4.5, 1.6, "F")
            self.set_x(self.x + 6)
            self.cell(width, 5, label)
        self.ln(7)

    def charts(self, charts: Sequence[Chart]) -> None:
        width = (self.epw - GUTTER) / 2
        height = width * HEIGHT / WIDTH + 9
        for first in range(0, len(charts), 2):
            if self.will_page_break(height):
                self.add_page()
            top = self.y
            for column, chart in enumerate(charts[first : first + 2]):
                self.set_xy(left := self.l_margin + column * (width + GUTTER), top)
                self.type(7.5, bold=True)
                self.cell(width, 5, chart.title)
                self.type(8)
                self.image(io.BytesIO(chart.svg.strip().encode()), left, top + 6, width)
            self.set_y(top + height)
