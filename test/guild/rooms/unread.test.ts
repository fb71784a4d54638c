import { expect, test } from 'vitest'
import { HALL_ID } from '../../../src/guild/talk/rooms/room-store.js'
import { useGuild } from '../../support/guild.js'
import { rowsRead } from '../../support/rows-read.js'
import { partyOf, readRoom } from '../../support/talk.js'

const guild = useGuild()

/** Adds a message for each offset, which is in seconds from when the reader joined. */
function store(roomId, sender, reader, offsets) {
  return guild.sql(
    `WITH room AS (
       UPDATE rooms SET last_sequence = last_sequence + cardinality($4::int[]) WHERE id = $1 RETURNING *
     )
     INSERT INTO messages (id, room_id, sequence, party_id, party_epoch, sender_id, text, sent_at)
     SELECT gen_random_uuid(), room.id, last_sequence - cardinality($4::int[]) + number, party_id,
       CASE WHEN party_id IS NOT NULL THEN 0 END, $2, 'Hello', joined_at + seconds * interval '1 second'
     FROM room, actors, unnest($4::int[]) WITH ORDINALITY AS given (seconds, number)
     WHERE actors.id = $3`,
    [roomId, sender.id, reader.id, offsets],
  )
}

const run = (length, from) => Array.from({ length }, (_, index) => from + index)

const unreadIn = async (reader, id) => (await readRoom(reader, id, 'unread')).unread

test('the hall counts from the joining of its reader, without reading what lies far from it', async () => {
  const [reader, other] = [await guild.freeAgent(), await guild.freeAgent()]
  await store(HALL_ID, other, reader, run(3000, -4000))
  // Around the joining, numbers and times are out of order.
  await store(HALL_ID, other, reader, [-70, -20, 5, -3, 0, -1, 30, 65, 20])
  await store(HALL_ID, reader, reader, [70, 71])
  await store(HALL_ID, other, reader, run(3000, 100))

  const rows = await rowsRead(guild, 'messages', async () => {
    expect(await unreadIn(reader, 'hall')).toBe(3005)
  })
  expect(rows).toBeLessThan(50)
})

test('a party counts what lies outside the marks, without reading it', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [reader] = agents
  const { id } = await readRoom(reader, party.partyId, 'id')
  await store(id, person, reader, run(1000, -10))
  await store(id, reader, reader, run(10, 1000))
  await store(id, person, reader, run(2000, 2000))
  await guild.sql(
    `INSERT INTO watermarks (room_id, actor_id, sequence, stretches)
     VALUES ($1, $2, 100, '{200, 300, 995, 1005, 2500, 2500}')`,
    [id, reader.id],
  )

  // Repeated, since PostgreSQL changes to a general plan.
  const rows = await rowsRead(guild, 'messages', async () => {
    for (let time = 0; time < 10; time++) expect(await unreadIn(reader, id)).toBe(2795)
  })
  expect(rows).toBeLessThan(10 * 20)
})
