import { stableId } from "./ids.ts";
import { relink } from "./links.ts";
import type { Entry, FolderSource, Reading, Source } from "./model.ts";

const placeOf = ({ documentName, source }: Entry): string => `${documentName}.${source._id}`;

/** Several files as one. A document in two pack files is taken from the later; other namesakes are numbered. */
export function mergeReadings(readings: Reading[]): { entries: Entry[]; folders: FolderSource[] } {
  const entries = new Map<string, Entry>();
  const repeats = new Map<string, number>();
  for (const reading of readings) {
    const moved = new Map<string, string>();
    const own = reading.entries.map((entry) => {
      const { source } = entry;
      const key = source.flags.turno.importKey;
      let merged = entry;
      while (!key.startsWith("id:") && entries.has(placeOf(merged))) {
        const count = (repeats.get(key) ?? 1) + 1;
        repeats.set(key, count);
        merged = { ...entry, source: rekeyed(source, key, `${key}#${count}`) };
      }
      if (merged !== entry) moved.set(placeOf(entry), placeOf(merged));
      entries.set(placeOf(merged), merged);
      return merged;
    });
    // What a file summons is its own creature, and not an earlier file's namesake.
    for (const entry of moved.size > 0 ? own : [])
      entries.set(placeOf(entry), { ...entry, source: relink(entry.source, moved) });
  }
  const folders = new Map(
    readings.flatMap((reading) => reading.folders).map((folder) => [folder._id, folder]),
  );
  return { entries: [...entries.values()], folders: [...folders.values()] };
}

/** The keys of what is inside a document start with its own. */
function rekeyed(source: Source, from: string, to: string): Source {
  const importKey = to + source.flags.turno.importKey.slice(from.length);
  const items = source.items?.map((item) => rekeyed(item, from, to));
  return { ...source, _id: stableId(importKey), flags: { turno: { importKey } }, ...(items && { items }) };
}
