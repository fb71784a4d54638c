import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '../../src/platform/clock.js'
import type { Database } from '../../src/platform/database/client.js'
import type { Stage } from './stage.js'

const LONGEST_SEALING = 60 * SECOND

/** Seeded ids begin with four zeros, and are the same in both databases. */
const NEW_ID = /"(?!0000)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"/g
const TIME = /"\d{4}-\d\d-\d\dT[^"]+"/g

function withoutIdsAndTimes(rows: unknown): unknown {
  return JSON.parse(JSON.stringify(rows).replace(NEW_ID, '"new id"').replace(TIME, '"time"'))
}

export async function untilSealed({ prisma }: Database): Promise<void> {
  const deadline = performance.now() + LONGEST_SEALING
  while (await prisma.pendingEvents.findFirst({ select: { id: true } })) {
    if (performance.now() > deadline) throw new Error('The guild does not seal its events.')
    await sleep(5)
  }
}

async function talkRows({ prisma }: Database): Promise<object> {
  const byRoom = { orderBy: { roomId: 'asc' } } as const
  const keys = await prisma.idempotencyKey.findMany({ orderBy: { keyHash: 'asc' } })
  return {
    keys: keys.map((key) => ({ ...key, result: JSON.parse(key.result ?? 'null') as unknown })),
    messages: await prisma.message.findMany(byRoom),
    items: await prisma.inboxItem.findMany({ ...byRoom, omit: { position: true } }),
    rooms: await prisma.room.findMany({
      where: { lastSequence: { gt: 0 } },
      orderBy: { id: 'asc' },
    }),
  }
}

/** After the same messages, both databases hold the same rows in every column but new ids and times. */
export async function requireSameRows({ guildDatabase, rivalsDatabase }: Stage): Promise<void> {
  await untilSealed(guildDatabase)
  const sealed = await guildDatabase.prisma.event.findMany({
    where: { OR: [{ kind: 'MESSAGE_SENT' }, { summary: 'messageSend allowed' }] },
    orderBy: { position: 'asc' },
    omit: { position: true, hash: true, textSeals: true, originalText: true },
  })
  const pending = await rivalsDatabase.prisma.pendingEvents.findMany({ orderBy: { id: 'asc' } })
  const ofGuild = { ...(await talkRows(guildDatabase)), events: sealed }
  const ofPeer = {
    ...(await talkRows(rivalsDatabase)),
    events: pending.flatMap((row) => row.events),
  }
  assert.deepEqual(withoutIdsAndTimes(ofPeer), withoutIdsAndTimes(ofGuild))
}

/** Each message that was counted is stored with its key's result, and woke one agent without being held. */
export async function requireAllDelivered({ prisma }: Database, counted: number): Promise<void> {
  const stored = {
    messages: await prisma.message.count(),
    results: await prisma.idempotencyKey.count({ where: { result: { not: null } } }),
    wakeUps: await prisma.inboxItem.count({ where: { deliveredAt: { not: null } } }),
  }
  assert.deepEqual(stored, { messages: counted, results: counted, wakeUps: counted })
}
