import fc from 'fast-check'
import { expect, test } from 'vitest'
import { holderNow, sqlHolderNow } from '../../../src/guild/authority/delegations/holder.js'
import { deliveredTo } from '../../../src/guild/inbox/items.js'
import { sqlDeliveredTo } from '../../../src/guild/inbox/page.js'
import { Context } from '../../../src/guild/kernel/graphql/context.js'
import {
  messagesVisibleTo,
  seesMessage,
  sqlMessageVisible,
} from '../../../src/guild/talk/rooms/access.js'
import { HALL_ID } from '../../../src/guild/talk/rooms/room-store.js'
import { DelegationStatus } from '../../../src/platform/database/models.js'
import { querySql } from '../../../src/platform/database/statements.js'
import { idsOf, idsWhere, offset, orNull, rowsOf, useProperties } from './property.js'
import {
  active,
  storeAgents,
  storeDelegations,
  storeMembers,
  storeParties,
  storePlaces,
  timeAt,
} from './rows.js'

const forAll = useProperties()

const oneOfThree = fc.nat({ max: 2 })
const someOfThree = fc.subarray([0, 1, 2])

function contextOf({ tx, now }, me) {
  return new Context({ database: { prisma: tx }, clock: () => now }, { viewer: { actor: me } })
}

/** The first agent has a direct room with each of three members. */
function storeDirectRooms({ tx }, agent, members) {
  const data = members.map(({ id }) => {
    const [firstId, secondId] = [agent.id, id].map(String).toSorted()
    return { kind: 'DIRECT', firstId, secondId, readerIds: [firstId, secondId] }
  })
  return tx.room.createManyAndReturn({ data })
}

const PLACES = rowsOf(
  { party: oneOfThree, isAgents: fc.boolean(), member: orNull(oneOfThree), hasLeft: fc.boolean() },
  5,
)

test('every form shows a reader the same messages', () =>
  forAll(
    { drawn: PLACES, actsFor: someOfThree, withheld: someOfThree, some: someOfThree },
    async (step, { drawn, actsFor, withheld, some }) => {
      const { tx, now } = step
      const members = await storeMembers(step, active(3))
      const [agent, spawned] = await storeAgents(step, active(2))
      const parties = await storeParties(step, members[0], 3)
      const places = await storePlaces(
        step,
        drawn.map(({ party, isAgents, member, hasLeft }) => ({
          partyId: parties[party].id,
          actorId: isAgents ? agent.id : members[0].id,
          onBehalfOfId: isAgents ? members[member]?.id : null,
          hasLeft,
        })),
      )
      const direct = await storeDirectRooms(step, agent, members)
      const ofParties = await tx.room.createManyAndReturn({
        data: parties.map(({ id }) => ({ kind: 'PARTY', partyId: id })),
      })
      const rooms = [{ id: HALL_ID, partyId: null, readerIds: [] }, ...direct, ...ofParties]
      const said = { senderId: agent.id, text: 'Hello', sentAt: now }
      const messages = await tx.message.createManyAndReturn({
        data: rooms.flatMap(({ id: roomId, partyId }) =>
          [1, 2].map((each) => ({
            ...said,
            roomId,
            partyId,
            sequence: each,
            partyEpoch: partyId && each,
          })),
        ),
      })

      const idsAt = (rows, indexes) => indexes.map((index) => rows[index].id)
      const asItself = ({ id }) => ({ id, rootId: id, actsFor: [], withheld: [], inspecting: [] })
      const personal = {
        ...asItself(agent),
        agent: { ownerId: members[0].id },
        actsFor: idsAt(members, actsFor),
        withheld: idsAt(members, withheld).map((memberId) => ({ memberId })),
      }
      const readers = [
        null,
        asItself(members[0]),
        { ...asItself(members[1]), inspecting: [...idsAt(parties, some), direct[2].id] },
        personal,
        { ...personal, id: spawned.id, worker: { withinPartyIds: idsAt(parties, some) } },
        { ...asItself(agent), agent: { peerId: HALL_ID } },
      ]
      for (const me of readers) {
        const seen = messages.filter((message) =>
          seesMessage(me, {
            message,
            places: places.filter(({ partyId }) => partyId === message.partyId),
            readerIds: rooms.find(({ id }) => id === message.roomId).readerIds,
          }),
        )
        const where = await messagesVisibleTo(contextOf(step, me))
        expect(idsOf(await tx.message.findMany({ where }))).toEqual(idsOf(seen))
        const condition = sqlMessageVisible('message', me)
        expect(await idsWhere(tx, 'messages AS message', condition)).toEqual(idsOf(seen))
      }
    },
  ))

const ITEMS = rowsOf({
  isMine: fc.boolean(),
  isHeld: fc.boolean(),
  member: orNull(oneOfThree),
  delegation: orNull(oneOfThree),
  room: orNull(oneOfThree),
})

test('the filter and the SQL deliver the same inbox items', () =>
  forAll(
    { drawn: ITEMS, actsFor: someOfThree, withheld: someOfThree },
    async (step, { drawn, actsFor, withheld }) => {
      const { tx, now } = step
      const members = await storeMembers(step, active(3))
      const [agent, other] = await storeAgents(step, active(2))
      const rooms = await storeDirectRooms(step, agent, members)
      const delegations = await storeDelegations(
        step,
        members.map(({ id }) => ({ memberId: id, agentId: agent.id })),
      )
      await tx.inboxItem.createMany({
        data: drawn.map(({ isMine, isHeld, member, delegation, room }, index) => ({
          recipientId: isMine ? agent.id : other.id,
          onBehalfOfId: members[member]?.id,
          delegationId: delegations[delegation]?.id,
          roomId: rooms[room]?.id,
          cause: String(index),
          kind: 'MENTIONED',
          summary: 'Hello',
          holds: isHeld ? ['STOP'] : [],
          createdAt: now,
          deliveredAt: isHeld ? null : now,
        })),
      })
      const me = {
        id: agent.id,
        actsFor: actsFor.map((index) => members[index].id),
        withheld: withheld.map((index) => delegations[index]),
      }
      const filtered = await tx.inboxItem.findMany({ where: deliveredTo(me) })
      expect(await idsWhere(tx, 'inbox_items AS item', sqlDeliveredTo(me))).toEqual(idsOf(filtered))
    },
  ))

const GRANTS = rowsOf(
  { status: fc.constantFrom(...Object.values(DelegationStatus)), expiry: orNull(offset) },
  8,
)

test('both forms name the same holder', () =>
  forAll({ grants: GRANTS }, async (step, { grants }) => {
    const { tx, now } = step
    const members = await storeMembers(step, active(grants.length))
    const [agent] = await storeAgents(step, active(1))
    await storeDelegations(
      step,
      grants.map(({ status, expiry }, index) => ({
        memberId: members[index].id,
        agentId: agent.id,
        status,
        expiresAt: timeAt(now, expiry),
      })),
    )
    for (const onBehalfOfId of [null, ...idsOf(members)]) {
      const [{ id }] = await querySql(tx)`
        SELECT ${sqlHolderNow('held', 'holder_id', now)} AS id
        FROM (SELECT ${agent.id}::uuid, ${onBehalfOfId}::uuid) AS held (holder_id, on_behalf_of_id)`
      expect(id).toBe(await holderNow(contextOf(step, null), { actorId: agent.id, onBehalfOfId }))
    }
  }))
