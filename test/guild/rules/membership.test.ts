import fc from 'fast-check'
import { expect, test } from 'vitest'
import { partiesInSight, sqlQuestInSight } from '../../../src/guild/authority/guests/sight.js'
import {
  letsRead,
  participantIds,
  sqlParticipantIds,
  takesPart,
  whereLetsRead,
  whereLetsReadNow,
  whereTakesPart,
} from '../../../src/guild/authority/membership.js'
import { participants, readParties } from '../../../src/guild/work/parties/parties.js'
import { Prisma } from '../../../src/platform/database/models.js'
import { idsOf, idsWhere, orNull, rowsOf, useProperties } from './property.js'
import { active, storeAgents, storeMembers, storeParties, storePlaces } from './rows.js'

const forAll = useProperties()

const oneOfThree = fc.nat({ max: 2 })
const someOfThree = fc.subarray([0, 1, 2])

/** Actors 0 to 2 are members, and 3 to 5 are agents. Only an agent holds a place for a member. */
const PLACES = rowsOf(
  {
    party: oneOfThree,
    actor: fc.nat({ max: 5 }),
    member: orNull(oneOfThree),
    hasLeft: fc.boolean(),
  },
  12,
)

async function store(step, drawn) {
  const members = await storeMembers(step, active(3))
  const agents = await storeAgents(step, active(3))
  const actors = [...members, ...agents]
  const parties = await storeParties(step, members[0], 3)
  const places = await storePlaces(
    step,
    drawn.map(({ party, actor, member, hasLeft }) => ({
      partyId: parties[party].id,
      actorId: actors[actor].id,
      onBehalfOfId: actors[actor].kind === 'AGENT' ? members[member]?.id : null,
      hasLeft,
    })),
  )
  return { members, agents, actors, parties, places }
}

test('every form names the same actors as taking part in a party', () =>
  forAll({ drawn: PLACES }, async (step, { drawn }) => {
    const { tx } = step
    const { actors, parties, places } = await store(step, drawn)

    for (const { id } of actors) {
      const found = await tx.partyMember.findMany({ where: whereTakesPart(id) })
      expect(idsOf(found)).toEqual(idsOf(places.filter((place) => takesPart(id, place))))
    }
    for (const party of await readParties(tx, idsOf(parties))) {
      const own = places.filter((place) => place.partyId === party.id)
      const expected = idsOf(actors.filter(({ id }) => own.some((place) => takesPart(id, place))))
      expect(participantIds(party.members).toSorted()).toEqual(expected)
      expect(
        participants(party)
          .map((each) => each.actorId)
          .toSorted(),
      ).toEqual(expected)

      const inside = sqlParticipantIds(Prisma.sql`${party.id}::uuid`)
      const outsiders = idsOf(actors).filter((id) => !expected.includes(id))
      expect(await idsWhere(tx, 'actors', Prisma.sql`id NOT IN ${inside}`)).toEqual(outsiders)
    }
  }))

test('the predicate and the filter let a member, an agent or a worker read through the same places', () =>
  forAll(
    { drawn: PLACES, actsFor: someOfThree, reach: someOfThree },
    async (step, { drawn, actsFor, reach }) => {
      const { members, agents, parties, places } = await store(step, drawn)
      const asItself = ({ id }) => ({ id, rootId: id, actsFor: [], worker: null })
      const agent = { ...asItself(agents[0]), actsFor: actsFor.map((index) => members[index].id) }
      const withinPartyIds = reach.map((index) => parties[index].id)
      const worker = { ...agent, id: agents[1].id, worker: { withinPartyIds } }
      const found = async (where) => idsOf(await step.tx.partyMember.findMany({ where }))

      for (const me of [asItself(members[0]), agent, worker]) {
        const readable = places.filter((place) => letsRead(me, place))
        expect(await found(whereLetsRead(me))).toEqual(idsOf(readable))
        expect(await found(whereLetsReadNow(me))).toEqual(
          idsOf(readable.filter((place) => !place.leftAt)),
        )
      }
      expect(await found(whereLetsRead(null))).toEqual([])
    },
  ))

test('a guest sees a quest exactly when it sees its party', () =>
  forAll({ drawn: PLACES, shared: someOfThree }, async (step, { drawn, shared }) => {
    const { tx, now } = step
    const { members, agents, parties } = await store(step, drawn)
    await tx.quest.createMany({
      data: parties.map(({ id }, index) => ({
        code: `QUEST-${index}`,
        title: 'Quest',
        status: 'OPEN',
        publisherId: members[0].id,
        partyId: id,
        shared: shared.includes(index),
        createdAt: now,
      })),
    })

    // There is no guest's id once its token has ended.
    for (const guestId of [...idsOf(agents), undefined]) {
      const seen = await tx.quest.findMany({ where: { party: partiesInSight(guestId) } })
      const condition = sqlQuestInSight('quest', guestId)
      expect(await idsWhere(tx, 'quests AS quest', condition)).toEqual(idsOf(seen))
    }
  }))
