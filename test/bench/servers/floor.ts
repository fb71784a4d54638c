import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import pg from 'pg'
import { WebSocketServer } from 'ws'
import { CHANNELS, listenOnLoopback, POOL_SIZE } from './listen.js'

// The least that a Node server can do for the same answers: no GraphQL, and no token check.

const ACTOR = `json_build_object('id', id, 'handle', handle, 'displayName', display_name)`

const PAGE_OF_QUESTS = `
  WITH page AS (SELECT * FROM peer.quests WHERE id > $1 ORDER BY id LIMIT 21)
  SELECT json_build_object('data', json_build_object('quests', json_build_object(
    'pageInfo', json_build_object('hasNextPage', (SELECT count(*) > 20 FROM page)),
    'nodes', json_agg(json_build_object(
      'id', quest.id, 'code', code, 'title', title, 'status', status,
      'publisher', (SELECT ${ACTOR} FROM actors WHERE id = quest.publisher_id),
      'roles', array(
        SELECT json_build_object('name', name, 'seats', array(
          SELECT json_build_object('holder', (SELECT ${ACTOR} FROM actors WHERE id = seat.holder_id))
          FROM (SELECT holder_id FROM peer.seats WHERE role_id = role.id ORDER BY id) AS seat))
        FROM peer.roles AS role WHERE quest_id = quest.id ORDER BY position)
    ) ORDER BY quest.id))))::text AS answer
  FROM (SELECT * FROM page ORDER BY id LIMIT 20) AS quest`

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: POOL_SIZE })

async function readPage(body: unknown): Promise<string> {
  const { after } = (body as { variables: { after: string } }).variables
  const statement = { name: 'page', text: PAGE_OF_QUESTS, values: [after] }
  const { rows } = await pool.query<{ answer: string }>(statement)
  return rows[0].answer
}

const server = createServer((request, response) => {
  json(request)
    .then(readPage)
    .then(
      (answer) => response.setHeader('content-type', 'application/json').end(answer),
      (error: unknown) => response.writeHead(500).end(String(error)),
    )
})

const sockets = new WebSocketServer({ server })
const listener = new pg.Client(process.env.DATABASE_URL)
await listener.connect()
await listener.query(`LISTEN ${CHANNELS.floor}`)
listener.on('notification', ({ payload }) => {
  const frame = Buffer.from(`{"id":"1","type":"next","payload":{"data":${payload}}}`)
  for (const socket of sockets.clients) socket.send(frame, { binary: false })
})

listenOnLoopback(server)
