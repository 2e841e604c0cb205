// Well-known tags. They are typed as text, in any language, so "morto-vivo" must meet a rule about the undead.
import { fold } from "./names.ts";

export type Term = Record<"en" | "pt-BR" | "it", string>;

/** Each is English, Portuguese and Italian, and then any other spellings. */
function glossary(written: string): Map<string, Term> {
  return new Map(
    written.split(/,\s+/).flatMap((entry) => {
      const words = entry.split("|");
      const [en = "", portuguese = "", it = ""] = words;
      const term = { en, "pt-BR": portuguese, it };
      return words.map((word) => [fold(word), term] as const);
    }),
  );
}

/** Apart, since a "besta" is a crossbow in one and a beast in the other. */
const TERMS = {
  weapon: glossary(
    `axe|machado|ascia, blowgun|zarabatana|cerbottana, bow|arco|arco, club|clava|randello,
    crossbow|besta|balestra, dagger|adaga|pugnale, flail|mangual|mazzafrusto, garrote|garrote|garrota,
    hammer|martelo|martello, heavy blade|lâmina pesada|lama pesante,
    light blade|lâmina leve|lama leggera, mace|maça|mazza, one-handed|de uma mão|a una mano|uma mão, pick|picareta|piccone,
    polearm|arma de haste|arma ad asta, sling|funda|fionda, spear|lança|lancia,
    staff|cajado|bastone|bordão, unarmed|desarmado|senz’armi, whip|chicote|frusta,
    holy symbol|símbolo sagrado|simbolo sacro, orb|orbe|globo, rod|bastão|verga, tome|tomo|tomo,
    totem|totem|totem, wand|varinha|bacchetta`,
  ),
  creature: glossary(
    `aberrant|aberrante|aberrante, angel|anjo|angelo, animate|animado|animato,
    aquatic|aquático|acquatico, beast|fera|bestia|besta, construct|constructo|costrutto|construto,
    demon|demônio|demone, devil|diabo|diavolo, dragon|dragão|drago, elemental|elemental|elementale,
    fey|feérico|fatato, giant|gigante|gigante, humanoid|humanoide|umanoide, immortal|imortal|immortale,
    magical beast|fera mágica|bestia magica, mount|montaria|cavalcatura, natural|natural|naturale,
    ooze|limo|melma, plant|planta|vegetale, reptile|réptil|rettile, shadow|sombra|ombra,
    shapechanger|metamorfo|mutaforma, spider|aranha|ragno, spirit|espírito|spirito,
    swarm|enxame|sciame, undead|morto-vivo|non morto|morto vivo|non-morto, tiny|miúdo|minuscolo,
    small|pequeno|piccolo, medium|médio|medio, large|grande|grande, huge|enorme|enorme,
    gargantuan|imenso|mastodontico, blindsight|percepção às cegas|vista cieca,
    darkvision|visão no escuro|scurovisione|visione al buio,
    low-light vision|visão na penumbra|visione crepuscolare,
    tremorsense|sentido sísmico|percezione tellurica, truesight|visão verdadeira|vista pura,
    common|comum|comune, telepathy|telepatia|telepatia, human|humano|umano, witch|bruxa|strega`,
  ),
};
export type Subject = keyof typeof TERMS;

export function termFor(word: string, subject: Subject): Term | undefined {
  return TERMS[subject].get(fold(word));
}
