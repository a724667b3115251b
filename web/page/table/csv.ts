// The table as a file for a spreadsheet.
import { download } from "../dom.ts";
import { type Table, takesOf } from "./table.ts";

/** Where decimals have a comma, a spreadsheet parts its columns by semicolons. */
function withDecimalCommas(text: string): string {
  return text.replaceAll(",", ";").replaceAll(".", ",");
}

export async function downloadCsv(
  table: Table,
  hasOnlyP: boolean,
  hasDecimalCommas: boolean,
  signal: AbortSignal,
): Promise<void> {
  const csv = await table.solver.csv(
    hasOnlyP,
    signal,
    hasDecimalCommas ? withDecimalCommas : String,
  );
  const name = [
    "fiammiferi",
    ...table.start.piles,
    table.ending,
    ...(table.takes ? ["takes", takesOf(table).replaceAll(",", "_")] : []),
    ...(hasOnlyP ? ["P"] : []),
  ];
  if (!signal.aborted) {
    download(`${name.join("-")}.csv`, csv);
  }
}
