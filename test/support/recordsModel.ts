import { cardsHome, dailyDeal, phaseOf, setupText } from '../../src/rules/index.ts';

// What counts, in the plainest terms. It is told what the player did, and shares no code with src/library.

/** The attempt that each event of a game belongs to. */
function attemptsOf({ events, trail }) {
  let [now, other, count] = [0, 0, 0];
  return events.map(({ type }, index) => {
    const crosses = (type === 'undone' && trail[index - 1] === 0) || (type === 'redone' && trail[index] === 0);
    if (type === 'restarted') [now, other] = [++count, now];
    else if (crosses) [now, other] = [other, now];
    return now;
  });
}

/** Every ending of a game, in the order reached. */
export function endingsOf(game) {
  const attempts = attemptsOf(game);
  return game.events.flatMap(({ type, at, clock }, index) => {
    const { position, depth } = game.nodes[game.trail[index]];
    const phase = phaseOf(position);
    if (type === 'helped' || (phase !== 'won' && phase !== 'lost')) return [];
    const shuffles = position.shufflesUsed;
    const figures = { isWon: phase === 'won', home: cardsHome(position), moves: depth - shuffles, shuffles, clock };
    return {
      game: game.id.split('~')[0],
      deal: game.deal,
      setup: setupText(game),
      attempt: attempts[index],
      at,
      figures,
    };
  });
}

export const attemptOnTable = (game) => attemptsOf(game).at(-1);

/** Larger is better, place by place. */
const rank = ({ isWon, home, help, shuffles, moves }) =>
  [isWon, home, help !== 'assisted', -shuffles, isWon ? -moves : 0].map(Number);

export function beats(a, b) {
  const place = rank(a).findIndex((value, index) => value !== rank(b)[index]);
  return place >= 0 && rank(a)[place] > rank(b)[place];
}

/** All that one device knows. */
export function newKnowledge() {
  const facts = { endings: [], help: [], givenUp: [], stars: [], freshStarts: [], takenBack: [] };

  function marked({ deal, at, figures }) {
    const kinds = facts.help.filter((help) => help.deal === deal && help.at < at).map(({ kind }) => kind);
    return { ...figures, help: kinds.includes('solution') ? 'assisted' : kinds.length > 0 ? 'hinted' : 'none' };
  }
  const stands = (mark) => !facts.takenBack.includes(mark);
  const isWonDay = (day) => facts.endings.some(({ deal, figures }) => deal === day && figures.isWon);
  const dayBefore = (date, days) => dailyDeal(new Date(date.getFullYear(), date.getMonth(), date.getDate() - days));

  return {
    facts,
    marked,
    learnFrom(other) {
      for (const kind of Object.keys(facts)) facts[kind] = [...new Set([...facts[kind], ...other.facts[kind]])];
    },
    bestAt: (setup) =>
      facts.endings
        .filter((ending) => ending.setup === setupText(setup))
        .sort((a, b) => a.at - b.at)
        .map(marked)
        .reduce((best, one) => (!best || beats(one, best) ? one : best), undefined),
    counted: () => new Set([...facts.endings.map(({ game }) => game), ...facts.givenUp]).size,
    wins: () => new Set(facts.endings.flatMap(({ game, figures }) => (figures.isWon ? game : []))).size,
    starsOn: (id) => facts.stars.filter((star) => star.game === id.split('~')[0] && stands(star)),
    freshStart: () => facts.freshStarts.filter(stands).sort((a, b) => b.at - a.at)[0],
    streak(now) {
      const start = isWonDay(dailyDeal(now)) ? 0 : 1;
      let length = 0;
      while (isWonDay(dayBefore(now, start + length))) length++;
      return length;
    },
  };
}
