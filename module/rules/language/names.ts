const folded = new Map<string, string>();
const lists = new Map<string, string[]>();
const MOST_REMEMBERED = 5000;

/** Names, tags and keywords are compared without their case and accents. */
export function fold(name: string): string {
  let plain = folded.get(name);
  if (plain === undefined) {
    if (folded.size >= MOST_REMEMBERED) folded.clear();
    folded.set(name, (plain = name.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase()));
  }
  return plain;
}

/** The entries of a list that was typed with commas. */
export function tagsIn(typed: string): string[] {
  let tags = lists.get(typed);
  if (!tags) {
    if (lists.size >= MOST_REMEMBERED) lists.clear();
    lists.set(typed, (tags = typed.split(/[,;]/).map(fold).filter(Boolean)));
  }
  return tags;
}

/** Whether the name has this whole word or phrase in it. */
export function hasWords(name: string, words: string): boolean {
  const spaced = (text: string): string => ` ${fold(text)} `.replace(/[^\p{L}\p{N}]+/gu, " ");
  return spaced(name).includes(spaced(words));
}
