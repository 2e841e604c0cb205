page: { en: Powers and traits, pt-BR: Poderes e características, it: Poteri e tratti }
rules:
  T100:
    en: Rules | Powers, traits, equipment in use, effects, auras and zones all carry rules. What a rule has set going lasts even if its item is gone.
    pt-BR: Regras | Poderes, características, equipamento em uso, efeitos, auras e zonas carregam regras. O que uma regra iniciou continua mesmo sem o item.
    it: Regole | Poteri, tratti, equipaggiamento in uso, effetti, aure e zone portano regole. Ciò che una regola ha avviato dura anche senza l’oggetto.
  T101:
    en: Tests | A rule can depend on a test. A standing bonus is tested each time that it matters.
    pt-BR: Testes de regra | Uma regra pode depender de um teste. Um bônus permanente é verificado sempre que importa.
    it: Verifiche | Una regola può dipendere da una verifica. Un bonus permanente si verifica ogni volta che conta.
  T102:
    en: Formulas | Any number can be a formula, and grow with level. Quotients round down.
    pt-BR: Fórmulas | Qualquer número pode ser uma fórmula e crescer com o nível. Divisões arredondam para baixo.
    it: Formule | Ogni numero può essere una formula e crescere con il livello. Le divisioni si arrotondano per difetto.
  T103:
    en: Limits and costs | A limit per round comes back as your turn starts, one per encounter with any rest, and one per day with an extended rest. A cost is points, a surge, hit points or a dose.
    pt-BR: Limites e custos | Um limite por rodada volta no início do seu turno; por encontro, com qualquer descanso; por dia, com um descanso prolongado. Um custo são pontos, um pulso, pontos de vida ou uma dose.
    it: Limiti e costi | Un limite per round torna all’inizio del tuo turno, uno per incontro con ogni riposo, uno al giorno con un riposo esteso. Un costo è in punti, impulsi, punti ferita o dosi.
  T104:
    en: Triggers | A rule that costs nothing and doesn’t say “can” just happens, first. The others are offered. No rule answers what came of its own answer.
    pt-BR: Gatilhos | Uma regra sem custo, que não diz “pode”, acontece sozinha, primeiro. As outras são oferecidas. Nenhuma regra responde ao que veio da sua própria resposta.
    it: Inneschi | Una regola senza costo, che non dice “può”, scatta da sola, per prima. Le altre vengono proposte. Nessuna regola risponde a ciò che è nato dalla sua stessa risposta.
  T105:
    en: Altering what is pending | A trigger can change a roll, its damage or its target, or stop a move. The result is then judged again.
    pt-BR: Alterar o que está pendente | Um gatilho pode mudar uma jogada, seu dano ou seu alvo, ou deter um movimento. O resultado é então avaliado de novo.
    it: Alterare ciò che è in corso | Un innesco può cambiare un tiro, i suoi danni o il suo bersaglio, o fermare un movimento. Poi il risultato si valuta di nuovo.
  T106:
    en: Granted actions | A granted attack, move or save costs no action, and provokes as usual. You may decline one that another grants you.
    pt-BR: Ações concedidas | Um ataque, movimento ou teste concedido não custa ação e provoca normalmente. Você pode recusar o que outro lhe concede.
    it: Azioni concesse | Un attacco, un movimento o un tiro salvezza concesso non costa azioni e provoca come al solito. Puoi rifiutare ciò che un altro ti concede.
  T107:
    en: Several parts | A power does things in order. Range is checked as each attack is made.
    pt-BR: Várias partes | Um poder faz as coisas em ordem. O alcance é verificado a cada ataque.
    it: Più parti | Un potere agisce in ordine. La gittata si controlla a ogni attacco.
  T108:
    en: Recipients | Allies and enemies are the user’s, who is not its own ally. Those near a creature don’t include it.
    pt-BR: Destinatários | Aliados e inimigos são os do usuário, que não é aliado de si mesmo. Os que estão perto de uma criatura não a incluem.
    it: Destinatari | Alleati e nemici sono quelli di chi usa il potere, che non è alleato di sé stesso. Chi è vicino a una creatura non include lei.
  T109:
    en: States and stances | A quarry, a curse or a form belongs to whoever set it, and is not a mark. A stance lasts until the fight ends or another replaces it.
    pt-BR: Estados e posturas | Uma presa, maldição ou forma pertence a quem a impôs e não é uma marca. Uma postura dura até o fim do combate ou até outra substituí-la.
    it: Stati e stili | Una preda, una maledizione o una forma appartiene a chi l’ha imposta, e non è un marchio. Uno stile dura fino alla fine dello scontro o finché un altro lo sostituisce.
  T110:
    en: The life of an effect | An effect can worsen with each failed save, and leave an aftereffect when a save ends it or it runs out. Neither is saved against in the turn that brought it.
    pt-BR: A vida de um efeito | Um efeito pode piorar a cada teste fracassado e deixar um efeito posterior quando um teste o encerra ou ele expira. Nenhum dos dois é testado no turno em que surgiu.
    it: La vita di un effetto | Un effetto può peggiorare a ogni tiro salvezza fallito e lasciare un effetto secondario quando un tiro lo termina o scade. Contro nessuno dei due si tira nel turno in cui è nato.
  T111:
    en: Auras | An aura covers the squares near its owner that have line of effect, and ends with its death. Of auras of one name, the strongest counts.
    pt-BR: Auras | Uma aura cobre os quadrados próximos ao dono que têm linha de efeito e termina com a morte dele. Entre auras de mesmo nome, vale a mais forte.
    it: Aure | Un’aura copre i quadretti vicini al proprietario in linea di effetto e finisce con la sua morte. Tra aure con lo stesso nome conta la più forte.
  T112:
    en: Zones | Being forced into a zone is entering it; having it come over you is not. Each of its triggers fires once in a turn for a creature.
    pt-BR: Zonas | Ser forçado para dentro de uma zona é entrar nela; ser coberto por ela, não. Cada gatilho dispara uma vez por turno para cada criatura.
    it: Zone | Essere spinti in una zona significa entrarci; esserne raggiunti no. Ogni suo innesco scatta una volta per turno per creatura.
  T113:
    en: Summons and conjurations | One lands on a free square in range, and lasts as an effect does. It takes its own turns, or acts with its summoner’s actions.
    pt-BR: Convocações e conjurações | Surge em um quadrado livre ao alcance e dura como um efeito. Tem turnos próprios ou age com as ações de quem a chamou.
    it: Evocazioni e creazioni | Compare in un quadretto libero entro gittata e dura come un effetto. Ha turni propri o agisce con le azioni di chi l’ha evocata.
  T114:
    en: Traits | Half damage comes after resistance. Immunity to a keyword stops all but the damage. A further turn comes 10 lower in the order.
    pt-BR: Características | A metade do dano vem depois da resistência. Imunidade a uma palavra-chave barra tudo, menos o dano. Um turno adicional vem 10 abaixo na ordem.
    it: Tratti | I danni si dimezzano dopo la resistenza. L’immunità a una parola chiave ferma tutto tranne i danni. Un turno in più arriva 10 punti più in basso nell’ordine.
  T115:
    en: Hands | You have two hands and wear one suit of armor. Drawing or stowing is a minor action.
    pt-BR: Mãos | Você tem duas mãos e veste uma armadura. Sacar ou guardar é uma ação mínima.
    it: Mani | Hai due mani e indossi una sola armatura. Estrarre o riporre è un’azione minore.
  T116:
    en: Choices | A power may offer variants, each with its cost. Only those that you can pay for are offered.
    pt-BR: Escolhas | Um poder pode oferecer variantes, cada uma com seu custo. Só aparecem as que você pode pagar.
    it: Scelte | Un potere può offrire varianti, ognuna con il suo costo. Compaiono solo quelle che puoi pagare.
  T117:
    en: Unseen | Against those who can’t see you, you have total concealment and combat advantage, and don’t provoke. Hiding is Stealth against passive Perception, until you attack or lose your cover and concealment.
    pt-BR: Sem ser visto | Contra quem não o vê, você tem ocultação pesada e vantagem em combate, e não provoca. Esconder-se é Furtividade contra a Percepção passiva, até você atacar ou perder a cobertura e a ocultação.
    it: Non visto | Contro chi non ti vede hai occultamento totale e vantaggio in combattimento, e non provochi. Nascondersi è Furtività contro la Percezione passiva, finché attacchi o perdi copertura e occultamento.
  T118:
    en: Diseases and curses | A check at each extended rest takes it back a stage, holds it or makes it worse.
    pt-BR: Doenças e maldições | Um teste a cada descanso prolongado faz recuar um estágio, mantém ou piora.
    it: Malattie e maledizioni | Una prova a ogni riposo esteso la fa regredire di uno stadio, la mantiene o la peggiora.
  T119:
    en: Reminders | What Turno can’t apply, it shows to the rule’s owner at the right moment.
    pt-BR: Lembretes | O que o Turno não sabe aplicar, ele mostra ao dono da regra no momento certo.
    it: Promemoria | Ciò che Turno non sa applicare, lo mostra al proprietario della regola al momento giusto.
  T120:
    en: One hit is one blow | All that a hit deals is summed by type, and each type meets its own resistance. Resistance to all counts once.
    pt-BR: Um acerto é um golpe | Tudo o que um acerto causa é somado por tipo, e cada tipo enfrenta sua resistência. Resistência a tudo conta uma vez.
    it: Un colpo è un colpo solo | Tutti i danni di un colpo si sommano per tipo, e ogni tipo incontra la sua resistenza. La resistenza a tutto conta una volta.
  T121:
    en: Height | Distance is the larger of the horizontal and the vertical one. A flyer falls when knocked prone, or when it can’t act and doesn’t hover.
    pt-BR: Altura | A distância é a maior entre a horizontal e a vertical. Quem voa cai ao ser derrubado, ou quando não pode agir e não paira.
    it: Altezza | La distanza è la maggiore tra quella orizzontale e quella verticale. Chi vola cade se viene buttato a terra, o se non può agire e non fluttua.
  T122:
    en: Looking back | A rule can ask what a creature has done or suffered in this turn, since its user’s last turn began, or in this fight.
    pt-BR: O que já aconteceu | Uma regra pode perguntar o que uma criatura fez ou sofreu neste turno, desde o início do último turno do usuário ou neste combate.
    it: Ciò che è già accaduto | Una regola può chiedere che cosa una creatura ha fatto o subito in questo turno, dall’inizio dell’ultimo turno di chi la usa o in questo scontro.
  T123:
    en: Changing size | An effect can change a creature’s size, and its token follows. With no room to grow, it stays as it is until there is some.
    pt-BR: Mudar de tamanho | Um efeito pode mudar o tamanho de uma criatura, e o token acompanha. Sem espaço para crescer, ela fica como está até que haja.
    it: Cambiare taglia | Un effetto può cambiare la taglia di una creatura, e la pedina la segue. Se non c’è spazio per crescere, resta com’è finché non ce n’è.
  T124:
    en: Staying up | Such a creature is conscious at 0 hit points or fewer, and makes no death saves. When that ends, it falls as usual.
    pt-BR: Ficar de pé | A criatura segue consciente com 0 pontos de vida ou menos e não faz testes contra a morte. Quando isso termina, ela cai normalmente.
    it: Restare in piedi | La creatura resta cosciente a 0 punti ferita o meno e non effettua tiri salvezza contro morte. Quando l’effetto termina, cade come di consueto.
  T125:
    en: Changing the order | A rule can change an initiative, or have a creature act right after its user. A change that would cost or give a turn waits for the next round.
    pt-BR: Mudar a ordem | Uma regra pode mudar uma iniciativa ou fazer uma criatura agir logo depois do usuário. A mudança que tiraria ou daria um turno espera a próxima rodada.
    it: Cambiare l’ordine | Una regola può cambiare un’iniziativa o far agire una creatura subito dopo chi la usa. Un cambio che toglierebbe o darebbe un turno attende il round successivo.
  T126:
    en: Keeping away | A creature that can’t approach another takes no step nearer to it. It can still be pushed, pulled or slid.
    pt-BR: Manter distância | Quem não pode se aproximar de uma criatura não dá nenhum passo que o deixe mais perto dela. Ainda pode ser empurrado, puxado ou conduzido.
    it: Tenersi lontano | Chi non può avvicinarsi a una creatura non fa alcun passo che lo porti più vicino. Può comunque essere spinto, tirato o fatto scorrere.
  T127:
    en: Learning a creature’s numbers | A power can show a creature’s defenses, attacks, resistances or powers. Only the GM and those who may see its user’s sheet read them.
    pt-BR: Descobrir os valores de uma criatura | Um poder pode mostrar as defesas, os ataques, as resistências ou os poderes de uma criatura. Só o Mestre e quem pode ver a ficha do usuário os leem.
    it: Scoprire i valori di una creatura | Un potere può mostrare difese, attacchi, resistenze o poteri di una creatura. Li leggono solo il GM e chi può vedere la scheda di chi lo usa.
