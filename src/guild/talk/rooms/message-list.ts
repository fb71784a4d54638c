import { listOf, readValue } from '../../../platform/database/composed-reads.js'
import { type Message, Prisma } from '../../../platform/database/models.js'
import { objectOf, rowOf } from '../../../platform/database/rows.js'
import { actorIdFor } from '../../authority/identity/actors.js'
import { asksForNameOf, namesOf, primeNames } from '../../authority/identity/names.js'
import { readWithCaller } from '../../authority/identity/read-with-caller.js'
import type { Context } from '../../kernel/graphql/context.js'
import type { Page, Window } from '../../kernel/graphql/paging.js'
import type { Selection } from '../../kernel/graphql/selection.js'
import { queryTerms } from '../../kernel/search-terms.js'
import { idsIn, NARROWING_LIMIT, narrowTo, selectPartiesOf } from '../../work/parties/narrowing.js'
import { sqlMessageVisible } from './access.js'
import { HALL_ID } from './room-store.js'

// Reads the list `messages` in two statements. The first finds the rooms to look in, together with the
// caller's rights. The second reads the page, with the names that are asked of it.

interface MessageFilter {
  search?: string | null
  senderId?: string
}

type Names = ReturnType<typeof namesOf>

export function namesInMessages(page: Selection): Names {
  const message = page.ofNodes()
  const named: string[] = []
  if (asksForNameOf(message, 'sender')) named.push('SELECT sender_id FROM message')
  if (asksForNameOf(message, 'onBehalfOf')) named.push('SELECT on_behalf_of_id FROM message')
  return namesOf(named)
}

async function inspectedRoomIds({ sql, me }: Context): Promise<string[]> {
  if (!me?.inspecting.length) return []
  const where = { partyId: { in: me.inspecting } }
  const ofParties = await sql.room.findMany({ where, select: { id: true } })
  return [...me.inspecting, ...ofParties.map((room) => room.id)]
}

/** Every room in which the caller may see something, or undefined if there are too many to name. */
async function roomIdsFor(context: Context): Promise<string[] | undefined> {
  const { session } = context
  // A party's room is listed once for each of the caller's places in it. Without the repeats,
  // `narrowTo` could not tell that the list of places was cut short.
  const rooms = Prisma.sql`
    SELECT (SELECT id FROM rooms WHERE party_id = place.party_id)
    FROM (${selectPartiesOf(session)}) AS place
    UNION ALL (SELECT id FROM rooms
      WHERE reader_ids @> ARRAY[${session?.actorId ?? null}::uuid] ${NARROWING_LIMIT})`
  const ids = await readWithCaller(context, idsIn(rooms), { prepare: 'always' })
  return narrowTo(ids) && [HALL_ID, ...ids, ...(await inspectedRoomIds(context))]
}

async function conditionsFor(context: Context, filter: MessageFilter): Promise<Prisma.Sql[]> {
  const roomIds = await roomIdsFor(context)
  const senderId = await actorIdFor(context.sql, filter.senderId, 'senderId')
  const conditions = [sqlMessageVisible('message', context.me)]
  if (roomIds) conditions.push(Prisma.sql`room_id = ANY (${roomIds}::uuid[])`)
  if (senderId) conditions.push(Prisma.sql`sender_id = ${senderId}::uuid`)
  if (filter.search)
    conditions.push(Prisma.sql`search_terms @> ${queryTerms(filter.search)}::text[]`)
  return conditions
}

const MESSAGE = rowOf('Message', 'message')

export async function listMessages(
  context: Context,
  filter: MessageFilter,
  window: Window<'id', string>,
  names: Names,
): Promise<Page<Message>> {
  const clauses = window.clauses(await conditionsFor(context, filter))
  const page = Prisma.sql`message AS MATERIALIZED (SELECT * FROM messages AS message ${clauses})`
  const messages = listOf(MESSAGE, Prisma.sql`FROM message ${window.order}`)
  // It is not prepared, because its best plan depends on how full the rooms are.
  const found = await readValue(context.sql, objectOf({ messages, names }), { tables: [page] })
  primeNames(context, found.names)
  return window.toPage(found.messages)
}
