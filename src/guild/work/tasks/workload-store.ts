// These read what people and agents have to do, and could do, in all of their parties.

import type { TaskStatus } from '../../../platform/database/models.js'
import { Prisma } from '../../../platform/database/models.js'
import {
  fieldsOf,
  manyRows,
  objectOf,
  plainValue,
  readRows,
} from '../../../platform/database/rows.js'
import { anyId } from '../../../platform/database/statements.js'
import type { InboxKind } from '../../inbox/kinds.js'
import { batchedSlice, slice } from '../../kernel/deciding/slices.js'
import type { Step } from '../../kernel/step.js'
import { partyPart } from '../parties/party-store.js'
import { knownTasks, storedTask } from './board.js'
import { readTaskRecords } from './task-slices.js'

const HELD: TaskStatus[] = ['ASSIGNED', 'IN_PROGRESS', 'BLOCKED']

/** An actor's workload, for a statement that has the actor's id as `asked.id`. */
const WORKLOAD = objectOf({
  id: plainValue<string>('asked.id'),
  count: plainValue<number>(`
    (SELECT count(*) FROM tasks WHERE assignee_id = asked.id
      AND status IN (${HELD.map((status) => `'${status}'`).join(', ')}))
    + (SELECT count(*) FROM inbox_items WHERE recipient_id = asked.id
      AND kind = 'TASK_AVAILABLE' AND acknowledged_at IS NULL)`),
})

const workloadSlice = batchedSlice('workload', async ({ tx }, ids) => {
  const workloads = await readRows(tx, WORKLOAD)`/* readWorkloads */
    SELECT ${WORKLOAD.json} FROM unnest((SELECT ${ids}::uuid[])) AS asked (id)`
  return new Map(workloads.map(({ id, count }) => [id, count]))
})

/** The workloads of those on the roster, for `workloadsOf`. */
export const WORKLOADS = partyPart(
  'workloads',
  manyRows(
    WORKLOAD,
    'FROM (SELECT actor_id FROM party_members WHERE party_id = party.id AND left_at IS NULL) AS asked (id)',
  ),
  (source, workloads) => {
    for (const { id, count } of workloads) source.remember(workloadSlice(id), count)
  },
)

/** How many tasks each of these holds, or has been offered. */
export function workloadsOf(step: Step, actorIds: readonly string[]): Map<string, number> {
  const { copy } = step
  const stored = copy.readAll(actorIds.map((id) => workloadSlice(id)))
  const counts = new Map(actorIds.map((id, index) => [id, stored[index] ?? 0]))
  function add(actorId: string | null, amount: number): void {
    if (actorId) counts.set(actorId, (counts.get(actorId) ?? 0) + amount)
  }
  for (const task of knownTasks(step)) {
    const before = storedTask(step, task.id)
    if (before && HELD.includes(before.status)) add(before.assigneeId, -1)
    if (HELD.includes(task.status)) add(task.assigneeId, 1)
  }
  for (const item of copy.rows('InboxItem')) {
    if (item.kind === 'TASK_AVAILABLE' && copy.isNew(item)) add(item.recipientId, 1)
  }
  return counts
}

const OFFER = fieldsOf('InboxItem', 'item', ['recipientId', 'seenAt', 'acknowledgedAt'])

export type Offer = ReturnType<typeof OFFER.read>

export const offersSlice = slice(
  'offers of a task',
  ({ tx }, taskId: string, kind: InboxKind, attempt: number) => readRows(tx, OFFER)`/* readOffers */
    SELECT ${OFFER.json} FROM inbox_items AS item
    WHERE subject_id = ${taskId}::uuid AND kind = ${kind} AND task_attempt = ${attempt}`,
)

const LEASE = fieldsOf('Task', 'task', ['leaseExpiresAt'])

/** The leases on the tasks that any of these has under way. */
export const leasesSlice = slice(
  'leases',
  ({ tx }, assigneeIds: string[]) => readRows(tx, LEASE)`/* readLeases */
    SELECT ${LEASE.json} FROM tasks AS task
    WHERE assignee_id = ${anyId(assigneeIds)} AND status = 'IN_PROGRESS'`,
)

const PLACE = fieldsOf('PartyMember', 'place', ['partyId', 'actorId', 'onBehalfOfId'])

/** The places in parties at work that an actor holds, or that are held for it. */
export const placesAtWork = slice(
  'places at work',
  ({ tx }, actorId: string) => readRows(tx, PLACE)`/* readPlacesAtWork */
    SELECT ${PLACE.json} FROM party_members AS place
    WHERE (actor_id = ${actorId}::uuid OR on_behalf_of_id = ${actorId}::uuid) AND left_at IS NULL
      AND (SELECT status FROM parties WHERE id = place.party_id) IN ('RECRUITING', 'ACTIVE')`,
)

/** The tasks that an actor might start. They are read without any lock, so they are never adopted. */
export const tasksWithinReach = slice(
  'tasks within reach',
  ({ tx, now }, actorId: string, partyIds: string[]) =>
    readTaskRecords(
      tx,
      Prisma.sql`party_id = ${anyId(partyIds)} AND (status = 'OPEN'
        OR (status = 'ASSIGNED' AND ${actorId}::uuid IN (assignee_id, on_behalf_of_id))
        OR (status = 'IN_PROGRESS' AND lease_expires_at <= ${now}::timestamptz))`,
    ),
)
