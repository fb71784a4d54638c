import { HALL_ID } from '../../src/guild/talk/rooms/room-store.js'
import { queryOnce } from './database.js'

/**
 * Stores messages of the greatest length, each a reply to the first, far faster than sending them would.
 * The room is named by its party's id, or is the hall.
 */
export async function storeLongMessages(
  url,
  sender,
  { partyId = null, count = 200, letter = 'x', mentionIds = [] } = {},
) {
  await queryOnce(
    url,
    `WITH room AS (
       UPDATE rooms SET last_sequence = last_sequence + $3
       WHERE party_id = $2 OR ($2 IS NULL AND id = '${HALL_ID}') RETURNING *
     ), numbered AS (
       SELECT number, gen_random_uuid() AS id FROM generate_series(1, $3) AS number
     )
     INSERT INTO messages (id, room_id, sequence, party_id, party_epoch, sender_id, reply_to_id, text, mention_ids, sent_at)
     SELECT numbered.id, room.id, last_sequence - $3 + number, party_id, CASE WHEN $2 IS NOT NULL THEN 0 END, $1,
       (SELECT id FROM numbered WHERE number = 1), repeat($4, 20000), $5, now()
     FROM room, numbered`,
    [sender.id, partyId, count, letter, mentionIds],
  )
}

/** The query of a room's messages, each with the room's messages again. */
export function messagesSquared(size, selection = 'text') {
  const page = (inside) => `messages(first: ${size}) { nodes { ${inside} } }`
  return page(`room { ${page(selection)} }`)
}
