import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Context } from '../../../src/guild/kernel/graphql/context.js'
import { eventsVisibleTo, sees } from '../../../src/guild/oversight/activity/audience.js'
import { matches, matching } from '../../../src/guild/oversight/activity/filter.js'
import { idsOf, orNull, rowsOf, useProperties } from './property.js'
import { active, storeAgents, storeMembers, storeParties, storePlaces } from './rows.js'

const forAll = useProperties()

const oneOfTwo = fc.nat({ max: 1 })
const someOfTwo = fc.subarray([0, 1])

/** Actors 0 and 1 are members, and 2 is the first one's personal agent. */
const actor = fc.nat({ max: 2 })

const KINDS = ['TASK_CREATED', 'MESSAGE_SENT']
const QUEST_IDS = [randomUUID(), randomUUID()]

const WORLD = {
  places: rowsOf({ party: oneOfTwo, member: orNull(oneOfTwo), hasLeft: fc.boolean() }, 3),
  events: rowsOf({
    kind: fc.constantFrom(...KINDS),
    audience: fc.constantFrom('GUILD', 'PARTY', 'ACTORS', 'AUDIT'),
    named: fc.subarray([0, 1, 2]),
    isOfRoom: fc.boolean(),
    party: oneOfTwo,
    // Whoever has left did so in epoch 1.
    partyEpoch: fc.nat({ max: 2 }),
    questId: fc.constantFrom(null, ...QUEST_IDS),
    involved: fc.tuple(orNull(actor), orNull(actor), orNull(actor)),
  }),
}

async function store(step, world) {
  const members = await storeMembers(step, active(2))
  const [agent] = await storeAgents(step, active(1))
  const actorIds = [...members, agent].map(({ id }) => id)
  const parties = await storeParties(step, members[0], 2)
  await storePlaces(
    step,
    world.places.map(({ party, member, hasLeft }) => ({
      partyId: parties[party].id,
      actorId: agent.id,
      onBehalfOfId: actorIds[member],
      hasLeft,
    })),
  )
  const events = await step.tx.event.createManyAndReturn({
    data: world.events.map(({ named, isOfRoom, party, involved, ...event }, index) => ({
      ...event,
      id: randomUUID(),
      position: index + 1,
      occurredAt: step.now,
      summary: 'Something happened.',
      audienceIds: named.map((each) => actorIds[each]),
      partyId: parties[party].id,
      actorId: actorIds[involved[0]],
      onBehalfOfId: actorIds[involved[1]],
      targetId: actorIds[involved[2]],
      data: isOfRoom ? { roomId: randomUUID() } : {},
      hash: '',
    })),
  })
  return { actorIds, parties, events }
}

test('a page of activity and a live stream show a viewer the same events', () =>
  forAll(
    { ...WORLD, actsFor: someOfTwo, withheld: someOfTwo, inspecting: someOfTwo },
    async (step, drawn) => {
      const { actorIds, parties, events } = await store(step, drawn)
      const asItself = (id) => ({ id, rootId: id, actsFor: [], withheld: [], inspecting: [] })
      const inspector = {
        ...asItself(actorIds[1]),
        inspecting: drawn.inspecting.map((each) => parties[each].id),
      }
      const agent = {
        ...asItself(actorIds[2]),
        agent: { ownerId: actorIds[0] },
        actsFor: drawn.actsFor.map((each) => actorIds[each]),
        withheld: drawn.withheld.map((each) => ({ memberId: actorIds[each] })),
      }

      for (const me of [null, asItself(actorIds[0]), inspector, agent]) {
        const context = new Context({ database: { prisma: step.tx } }, { viewer: { actor: me } })
        const isSeen = await Promise.all(events.map((event) => sees(context, event)))
        const page = await step.tx.event.findMany({ where: await eventsVisibleTo(context) })
        expect(idsOf(page)).toEqual(idsOf(events.filter((_event, index) => isSeen[index])))
      }
    },
  ))

test('a filter chooses the same events for a page as for a live stream', () =>
  forAll({ ...WORLD, kinds: fc.subarray(KINDS) }, async (step, { kinds, ...world }) => {
    const { actorIds, events } = await store(step, world)
    const [[actorId], [questId]] = [actorIds, QUEST_IDS]

    for (const filter of [{}, { kinds }, { questId }, { actorId }, { kinds, questId, actorId }]) {
      const page = await step.tx.event.findMany({ where: matching(filter) })
      expect(idsOf(page)).toEqual(idsOf(events.filter((event) => matches(filter, event))))
    }
  }))
