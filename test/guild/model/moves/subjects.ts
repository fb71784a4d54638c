/**
 * A scoped move on a quest or a task. It favours subjects in one of the states `from` for which
 * `when` holds, and callers near the holdings that `holders(world, subject)` gives, or
 * `likely` if only some of those will do.
 */
export function onSubject(
  list,
  {
    from,
    when = (_subject) => true,
    holders,
    likely = holders,
    args = ({ id }) => ({ id }),
    ...move
  },
) {
  return {
    ...move,
    plan: (world, dice) => {
      const all = world.state[list]
      const ready = all.filter((subject) => from.includes(subject.status) && when(subject))
      if (ready.length === 0 && dice.chance(97)) return undefined
      const subject = dice.favour(ready, all)
      if (!subject) return undefined
      const right = {
        scope: move.scope,
        holdings: likely(world, subject),
        partyId: subject.partyId,
      }
      const near = world.around(right.holdings)
      const entitled = near.filter((actor) => world.authority.over(actor.id, right))
      return {
        // Those who are near and not entitled test the most, and the entitled move the game on.
        caller: dice.favour(dice.chance(50) ? entitled : near, world.actors),
        args: args(subject, world, dice),
        subjectId: subject.id,
      }
    },
    right(world, { subjectId }) {
      const subject = world.state[list].find((each) => each.id === subjectId)
      return { holdings: holders(world, subject), partyId: subject.partyId }
    },
  }
}

export function leader(world, subject) {
  return world.inParty('quests', subject).map((quest) => quest.leader)
}

export function someoneInParty(world, dice, subject) {
  const roster = world.inParty('roster', subject).map((place) => world.actor(place.actorId))
  return dice.favour(roster, world.players).id
}
