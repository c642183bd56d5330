"""Writes the catalogue in docs/schemes.md from the view."""
import itertools

from cases import PROJECT
from database import Database

PAGE = PROJECT / "docs/schemes.md"
MARKER = "<!-- The rest is written by `make catalogue`. -->\n"

REGIONS = dict(pair.split("=") for pair in """
    AR=Argentina, AT=Austria, AU=Australia, AZ=Azerbaijan, BE=Belgium, BG=Bulgaria, BR=Brazil,
    BY=Belarus, CA=Canada, CH=Switzerland, CL=Chile, CN=China, CO=Colombia, CY=Cyprus, CZ=Czechia,
    DE=Germany, DK=Denmark, EC=Ecuador, EE=Estonia, ES=Spain, EU=European Union, FI=Finland,
    FR=France, GB=United Kingdom, GH=Ghana, GN=Guinea, GR=Greece, GT=Guatemala, HK=Hong Kong,
    HR=Croatia, HU=Hungary, IE=Ireland, IL=Israel, IN=India, IT=Italy, JP=Japan, KR=South Korea,
    LT=Lithuania, LU=Luxembourg, LV=Latvia, MA=Morocco, MD=Moldova, ME=Montenegro,
    MK=North Macedonia, MT=Malta, MU=Mauritius, MX=Mexico, MZ=Mozambique, NL=Netherlands, NO=Norway,
    NZ=New Zealand, PE=Peru, PL=Poland, PT=Portugal, PY=Paraguay, RO=Romania, RS=Serbia, RU=Russia,
    SE=Sweden, SG=Singapore, SI=Slovenia, SK=Slovakia, SN=Senegal, SV=El Salvador, TH=Thailand,
    TR=Turkey, TW=Taiwan, UA=Ukraine, US=United States, UY=Uruguay, VE=Venezuela, VN=Vietnam,
    ZA=South Africa""".replace("\n   ", "").strip().split(", "))


def table(heading, rows):
    """The first column is written only where it changes."""
    lines = [[heading, "Name", "Title", "Example", "Source"], ["---"] * 5]
    for group, members in itertools.groupby(sorted(rows), key=lambda row: row[0]):
        lines += [["" if i else f"**{group}**", *row[1:]] for i, row in enumerate(members)]
    return "".join("| " + " | ".join(line) + " |\n" for line in lines)


def current_page(db):
    rows = db.rows("""SELECT region, initcap(category), '`' || name || '`', title,
                             '`' || checkdigit_format(example, name) || '`', reference
                      FROM checkdigit_schemes""")
    international = [row[1:] for row in rows if row[0] == "international"]
    national = [(REGIONS[row[0]], *row[2:]) for row in rows if row[0] != "international"]
    return (f"{PAGE.read_text().split(MARKER)[0]}{MARKER}\nThere are {len(rows)} schemes.\n\n"
            f"### International\n\n{table('Field', international)}\n"
            f"### By country\n\n{table('Country', national)}")


if __name__ == "__main__":
    PAGE.write_text(current_page(Database()))
