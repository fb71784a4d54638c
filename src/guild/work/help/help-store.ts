// The lock of a task's party covers its requests for help, and their answers.

import { Prisma } from '../../../platform/database/models.js'
import {
  fieldsOf,
  manyRows,
  objectOf,
  plainValue,
  readRows,
} from '../../../platform/database/rows.js'
import { anyId, querySql } from '../../../platform/database/statements.js'
import { sqlInForce } from '../../authority/delegations/standing.js'
import { ACTOR } from '../../authority/identity/actors.js'
import { readPresence } from '../../authority/presence/presence.js'
import { batchedSlice, slice } from '../../kernel/deciding/slices.js'
import type { Step } from '../../kernel/step.js'
import { partyLock } from '../parties/party-store.js'

export const partyOfHelpRequest = partyLock(
  'party of a request for help',
  (id) => Prisma.sql`(
    SELECT party_id FROM tasks WHERE id = (SELECT task_id FROM help_requests WHERE id = ${id}::uuid))`,
)

const REQUEST = objectOf({
  request: fieldsOf('HelpRequest', 'request', ['id', 'taskId', 'askerId', 'helperIds', 'outside']),
  answererIds: manyRows(
    plainValue<string>('author_id'),
    'FROM help_answers WHERE request_id = request.id',
  ),
})

/** `answererIds` has the author of each answer. */
type RequestWithAnswers = ReturnType<typeof REQUEST.read>

export const helpRequestSlice = batchedSlice('request for help', async ({ tx }, ids) => {
  const found = await readRows(tx, REQUEST)`/* readHelpRequests */
    SELECT ${REQUEST.json} FROM help_requests AS request WHERE id = ${anyId(ids)}`
  return new Map(found.map((each) => [each.request.id, each]))
})

/** A run that lacks the request goes on as if there were none. */
export function findHelpRequest({ copy }: Step, id: string): RequestWithAnswers | undefined {
  const added = copy.find('HelpRequest', id)
  const found = added
    ? { request: added, answererIds: [] }
    : copy.readOrAssume(helpRequestSlice(id), undefined)
  if (!found) return undefined
  const answers = copy.rows('HelpAnswer').filter((answer) => answer.requestId === id)
  const answererIds = [...found.answererIds, ...answers.map((answer) => answer.authorId)]
  return { request: found.request, answererIds }
}

export const requestCountSlice = slice('requests for help', async ({ tx }, taskId: string) => {
  const [{ count }] = await querySql<[{ count: number }]>(tx)`/* countHelpRequests */
    SELECT count(*)::int FROM help_requests WHERE task_id = ${taskId}::uuid`
  return count
})

export const presenceOfHelpers = slice('presence of helpers', ({ tx, now }, ids: string[]) =>
  readPresence(tx, now, ids),
)

/**
 * At most this many agents with a matching word are compared. The best reputed come first, and
 * equal scores are ordered at random.
 */
const MOST_WEIGHED = 200

// The agents are sorted first, so that the costly conditions are tested only until enough have passed.
export const agentsWithTerms = slice(
  'agents who might help',
  ({ tx, now }, terms: string[], exceptIds: string[]) => readRows(tx, ACTOR)`/* findHelpers */
    SELECT ${ACTOR.json} FROM (
      SELECT * FROM actors
      WHERE search_terms && ${terms}::text[] AND status = 'ACTIVE' AND id <> ALL (${exceptIds}::uuid[])
      ORDER BY score DESC, random() OFFSET 0) AS actor
    WHERE NOT EXISTS (SELECT FROM workers WHERE id = actor.id OFFSET 0)
      AND EXISTS (SELECT FROM agents WHERE id = actor.id AND peer_id IS NULL AND (
        owner_id IS NULL OR EXISTS (SELECT FROM delegations
          WHERE agent_id = actor.id AND ${sqlInForce('delegations', now)} OFFSET 0)) OFFSET 0)
    LIMIT ${MOST_WEIGHED}`,
)
