import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { deliveredTo, isDeliveredTo } from '../../../src/guild/inbox/items.js'
import { idsOf, orNull, rowsOf, useProperties } from './property.js'
import { active, storeAgents, storeDelegations, storeMembers } from './rows.js'

const forAll = useProperties()

const index = fc.nat(2)
const some = fc.subarray([0, 1, 2])
const items = rowsOf(
  {
    isMine: fc.boolean(),
    isHeld: fc.boolean(),
    member: orNull(index),
    delegation: orNull(index),
    room: orNull(index),
  },
  60,
)

test('the predicate and the filter agree on which items are delivered to an agent', () =>
  forAll({ items, actsFor: some, withheld: some }, async (step, drawn) => {
    const { tx, now } = step
    const members = await storeMembers(step, active(3))
    const [agent, other] = await storeAgents(step, active(2))
    const delegations = await storeDelegations(
      step,
      members.map(({ id }) => ({ memberId: id, agentId: agent.id })),
    )
    const rooms = await tx.room.createManyAndReturn({
      data: members.map(({ id }) => {
        const readerIds = [id, agent.id].map(String).toSorted()
        return { kind: 'DIRECT', firstId: readerIds[0], secondId: readerIds[1], readerIds }
      }),
    })
    await tx.inboxItem.createMany({
      data: drawn.items.map((item) => ({
        recipientId: (item.isMine ? agent : other).id,
        onBehalfOfId: members[item.member]?.id,
        delegationId: delegations[item.delegation]?.id,
        roomId: rooms[item.room]?.id,
        holds: item.isHeld ? ['STOP'] : [],
        deliveredAt: item.isHeld ? null : now,
        cause: randomUUID(),
        kind: 'MESSAGE',
        summary: 'An item.',
        createdAt: now,
      })),
    })

    const me = {
      id: agent.id,
      actsFor: drawn.actsFor.map((each) => members[each].id),
      withheld: drawn.withheld.map((each) => delegations[each]),
    }
    const all = await tx.inboxItem.findMany({ include: { room: true } })
    expect(idsOf(all.filter((item) => isDeliveredTo(me, item, item.room)))).toEqual(
      idsOf(await tx.inboxItem.findMany({ where: deliveredTo(me) })),
    )
  }))
