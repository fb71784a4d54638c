import fc from 'fast-check'
import { expect, test } from 'vitest'
import { joined, upTo } from '../../../src/guild/talk/rooms/reading-marks.js'
import { HALL_ID } from '../../../src/guild/talk/rooms/room-store.js'
import { countUnread } from '../../../src/guild/talk/rooms/unread.js'
import { unreadBeyond } from '../../../src/guild/talk/rooms/watermarks.js'
import { later, SECOND } from '../../../src/platform/clock.js'
import { useGuild } from '../../support/guild.js'
import { readRoom, say } from '../../support/talk.js'

const guild = useGuild()

const MESSAGES = 60
const sequence = fc.integer({ min: 0, max: MESSAGES + 5 })
const stretch = fc
  .tuple(sequence, fc.nat(8))
  .map(([after, length]) => ({ after, through: after + length }))
const anyMarks = fc
  .record({ watermark: fc.nat(20), stretches: fc.array(stretch, { maxLength: 4 }) })
  .map((marks) => joined(upTo(0), marks))

test('the count of unread messages equals the rows that the filter matches', async () => {
  const { prisma } = guild.server.guild.database
  const [reader, other] = [await guild.freeAgent(), await guild.freeAgent()]
  await say(other, 'hall', 'Hello')
  await say(other, reader, 'Hello')
  const ids = [HALL_ID, (await readRoom(reader, other.handle, 'id')).id]
  const start = guild.now()
  // One every ten seconds, each up to half a minute late, and every third the reader's own.
  await guild.sql(
    `INSERT INTO messages (id, room_id, sequence, sender_id, text, sent_at)
     SELECT gen_random_uuid(), room_id, number, CASE WHEN number % 3 = 0 THEN $2::uuid ELSE $3 END,
       'Hello', $4::timestamptz + (number * 10 + number * 7919 % 31) * interval '1 second'
     FROM unnest($1::uuid[]) AS room_id, generate_series(2, ${MESSAGES}) AS number`,
    [ids, reader.id, other.id, start],
  )
  const rooms = await prisma.room.updateManyAndReturn({
    where: { id: { in: ids } },
    data: { lastSequence: MESSAGES },
  })

  const joining = fc.integer({ min: -100, max: 800 })
  const property = fc.asyncProperty(anyMarks, joining, async (marks, seconds) => {
    const me = { id: reader.id, joinedAt: later(start, seconds * SECOND) } as never
    const counts = await countUnread(
      prisma,
      me,
      rooms.map((room) => ({ room, marks })),
    )
    for (const room of rooms) {
      const matched = await prisma.message.count({ where: unreadBeyond(room, me, marks) })
      expect(counts.get(room.id) ?? 0).toBe(matched)
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 100 })
})
