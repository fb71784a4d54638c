import { queryOnce } from '../support/database.js'
import { spawnGuild } from '../support/guild-process.js'
import type { Cast } from './cast.js'
import { FOLLOWED_KINDS, type Stored } from './history.js'

const MESSAGES = 'SELECT id, text FROM messages ORDER BY sequence'

const QUESTS = `
  SELECT id, title,
    ARRAY(SELECT holder_id::text FROM seats WHERE quest_id = q.id AND holder_id IS NOT NULL) AS holders
  FROM quests q WHERE id <> $1`

const TASKS = 'SELECT id, title, status, attempt, assignee_id AS "assigneeId" FROM tasks'

const EVENTS = `
  SELECT id, kind, coalesce(data ->> 'messageId', task_id::text, quest_id::text) AS "subjectId"
  FROM events
  WHERE kind = ANY ($1) AND position > (
    SELECT max(position) FROM events WHERE kind = 'SEAT_TAKEN' AND quest_id = $2
  )
  ORDER BY position`

/** Everything that was written after the cast had formed its party. */
export async function readStored(url: string, { questId }: Cast): Promise<Stored> {
  const verified = await spawnGuild(['audit', 'verify'], { DATABASE_URL: url }).ended
  return {
    messages: await queryOnce(url, MESSAGES),
    quests: await queryOnce(url, QUESTS, [questId]),
    tasks: await queryOnce(url, TASKS),
    events: await queryOnce(url, EVENTS, [FOLLOWED_KINDS, questId]),
    chainProblem: verified.code === 0 ? null : verified.stderr,
  }
}
