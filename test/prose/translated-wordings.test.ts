// Model-written. Each text in Portuguese and in Italian must read, with nothing left, as the English one does.
import { expect, test } from "vitest";
import { readActions, readRules, readTests } from "../../module/prose/tactical/index.ts";

const TEXTS = {
  actions: [
    ["The target is disarmed.", "O alvo é desarmado.", "Il bersaglio viene disarmato."],
    [
      "The target recovers from all conditions.",
      "O alvo se recupera de todas as condições.",
      "Il bersaglio guarisce da tutte le condizioni.",
    ],
    [
      "The target loses its next move action.",
      "O alvo perde sua próxima ação de movimento.",
      "Il bersaglio perde la sua prossima azione di movimento.",
    ],
    [
      "The target loses all its resistances and immunities (save ends).",
      "O alvo perde todas as suas resistências e imunidades (TR encerra).",
      "Il bersaglio perde tutte le sue resistenze e immunità (tiro salvezza termina).",
    ],
    [
      "The target cannot move or be moved (save ends).",
      "O alvo não pode se mover nem ser movido (TR encerra).",
      "Il bersaglio non può muoversi né essere spostato (tiro salvezza termina).",
    ],
    [
      "The target is dazed (save ends, but with a -2 penalty to the roll).",
      "O alvo fica pasmo (TR encerra, mas com -2 de penalidade no teste).",
      "Il bersaglio è frastornato (tiro salvezza termina, ma con una penalità di -2 al tiro).",
    ],
    [
      "You become a Large creature until the end of the encounter.",
      "Você se torna uma criatura Grande até o fim do encontro.",
      "Diventi una creatura di taglia Grande fino alla fine dell’incontro.",
    ],
    [
      "You gain darkvision until the end of the encounter.",
      "Você recebe visão no escuro até o fim do encontro.",
      "Ottieni scurovisione fino alla fine dell’incontro.",
    ],
    [
      "You gain 2 temporary hit points per level.",
      "Você recebe 2 pontos de vida temporários por nível.",
      "Ottieni 2 punti ferita temporanei per livello.",
    ],
    [
      "You teleport to any square within 3 squares of the target.",
      "Você se teleporta para qualquer quadrado a até 3 quadrados do alvo.",
      "Ti teletrasporti in qualsiasi quadretto entro 3 quadretti dal bersaglio.",
    ],
    [
      "A willing ally within 5 squares gains 3 temporary hit points.",
      "Um aliado voluntário a até 5 quadrados recebe 3 pontos de vida temporários.",
      "Un alleato consenziente entro 5 quadretti ottiene 3 punti ferita temporanei.",
    ],
  ],
  rules: [
    [
      "You gain a +2 bonus to attack rolls against an enemy that has hit you since the start of your last turn.",
      "Você recebe +2 de bônus nas jogadas de ataque contra um inimigo que atingiu você desde o início do seu último turno.",
      "Ottieni un bonus di +2 ai tiri per colpire contro un nemico che ha colpito te dall’inizio del tuo ultimo turno.",
    ],
    [
      "You gain a +1 bonus to damage rolls against creatures taking ongoing fire damage.",
      "Você recebe +1 de bônus nas jogadas de dano contra criaturas sofrendo dano contínuo flamejante.",
      "Ottieni un bonus di +1 ai tiri per i danni contro creature che subiscono danni continuati da fuoco.",
    ],
    [
      "You ignore the first 5 points of resistance.",
      "Você ignora os primeiros 5 pontos de resistência.",
      "Ignori i primi 5 punti di resistenza.",
    ],
    [
      "You ignore the slowed condition while you are bloodied.",
      "Você ignora a condição lento enquanto estiver sangrando.",
      "Ignori la condizione rallentato finché sei sanguinante.",
    ],
    [
      "You do not provoke opportunity attacks when moving into a square adjacent to an ally.",
      "Você não provoca ataques de oportunidade ao entrar em um quadrado adjacente a um aliado.",
      "Non provochi attacchi di opportunità quando entri in un quadretto adiacente a un alleato.",
    ],
    [
      "When an ally dies, you gain 5 temporary hit points.",
      "Quando um aliado morre, você recebe 5 pontos de vida temporários.",
      "Quando un alleato muore, ottieni 5 punti ferita temporanei.",
    ],
    [
      "When you kill an enemy, you regain 3 hit points.",
      "Quando você mata um inimigo, recupera 3 pontos de vida.",
      "Quando uccidi un nemico, recuperi 3 punti ferita.",
    ],
  ],
  tests: [
    [
      "The target has cover or concealment.",
      "O alvo tem cobertura ou ocultação.",
      "Il bersaglio ha copertura o occultamento.",
    ],
    [
      "The target has no healing surges.",
      "O alvo não tem pulsos de cura.",
      "Il bersaglio non ha impulsi curativi.",
    ],
    [
      "You are adjacent to a prone ally.",
      "Você está adjacente a um aliado derrubado.",
      "Sei adiacente a un alleato prono.",
    ],
  ],
};
const READERS = {
  actions: (text) => readActions(text, { title: "Feint" }),
  rules: readRules,
  tests: (text) => ({ data: readTests(text), left: [] }),
};

test.each(Object.entries(TEXTS).flatMap(([kind, lists]) => lists.map((texts) => [...texts, READERS[kind]])))(
  "%s",
  (english, portuguese, italian, read) => {
    const { data } = read(english);
    expect(data?.length).toBeGreaterThan(0);
    for (const text of [english, portuguese, italian])
      expect.soft(read(text), text).toEqual({ data, left: [] });
  },
);
