import { z } from 'zod'
import { scrub } from '../../client/scrub.js'
import { lockShared } from '../../platform/database/locks.js'
import type { InboxItem, Run } from '../../platform/database/models.js'
import { anyId, querySql } from '../../platform/database/statements.js'
import { sendAhead } from '../../platform/database/transaction.js'
import { newId } from '../../platform/ids.js'
import { newSecret, signRunToken } from '../authority/identity/tokens.js'
import { SQL_STILL_WAITS } from '../inbox/still-waits.js'
import { sqlCommand } from '../kernel/command.js'
import { decide } from '../kernel/deciding/decide.js'
import { returns } from '../kernel/graphql/payload.js'
import { integer, LIMITS, line, omittable } from '../kernel/input.js'
import { Refusal, type UserError } from '../kernel/refusal.js'
import type { SqlAct } from '../kernel/step.js'
import { warnOfSpending } from './budgets/limits.js'
import type { Starter } from './claim.js'
import { obstacleToStart, readNextItems, requireStarter } from './claim.js'
import { loseIfSilent, setSilenceTimer } from './ending.js'
import { skipMereNews } from './mere-news.js'
import { askAboutStrangers, recordWakesByRule } from './permissions/ask-about-strangers.js'
import { lockOpenRuns, STARTS_LOCK } from './run-store.js'
import { aboutRun, announceRun, expiryAfterReport, returnsRun, SILENCE_SECONDS } from './runs.js'

const ITEMS = { usual: 20, most: 50 } as const

/**
 * Claims those of the items that still wait, and notes that they are read. One may have been
 * acknowledged or withdrawn since it was found.
 */
async function claim({ tx, now }: SqlAct, runId: string, items: InboxItem[]): Promise<InboxItem[]> {
  const claimed = await querySql<{ id: string }[]>(tx)`/* claimItems */
    UPDATE inbox_items SET run_id = ${runId}::uuid, seen_at = coalesce(seen_at, ${now}::timestamptz)
    WHERE id IN (
      SELECT id FROM inbox_items WHERE id = ${anyId(items.map(({ id }) => id))} AND ${SQL_STILL_WAITS}
      ORDER BY id FOR NO KEY UPDATE)
    RETURNING id`
  return items.filter((item) => claimed.some(({ id }) => id === item.id))
}

/** Returns the refusal if no run can start, since the command may still have something to commit. */
async function claimNext(
  act: SqlAct,
  starter: Starter,
  runId: string,
  most: number,
): Promise<[InboxItem, ...InboxItem[]] | Refusal> {
  for (;;) {
    const found = await readNextItems(act.tx, starter, most)
    if (found.length === 0) {
      return new Refusal('NOTHING_READY', 'No item waits for a run. Wait on runReadiness.')
    }
    const obstacle = await obstacleToStart(act.tx, starter)
    if (obstacle) return new Refusal('LIMIT_REACHED', obstacle.message)
    const [first, ...others] = await claim(act, runId, found)
    if (first) return [first, ...others]
  }
}

interface Place extends Pick<Run, 'partyId' | 'partyEpoch' | 'questId'> {
  /** The tasks that the agent has under way there. A message is most likely about those. */
  underWay: string[]
}

async function readPlace(
  { tx, caller }: SqlAct,
  { roomId }: InboxItem,
): Promise<Place | undefined> {
  const [place] = await querySql<Place[]>(tx)`/* readPlaceOfRun */
    SELECT party.id AS "partyId", party.epoch AS "partyEpoch",
      (SELECT id FROM quests WHERE party_id = party.id) AS "questId",
      ARRAY(
        SELECT id::text FROM tasks
        WHERE party_id = party.id AND status = 'IN_PROGRESS' AND assignee_id = ${caller.id}::uuid
          AND NOT derived
        ORDER BY id LIMIT ${ITEMS.most}
      ) AS "underWay"
    FROM rooms AS room JOIN parties AS party ON party.id = room.party_id
    WHERE room.id = ${roomId}::uuid AND EXISTS (
      SELECT FROM party_members WHERE party_id = party.id AND actor_id = ${caller.id}::uuid AND left_at IS NULL)`
  return place
}

interface Started {
  run: string | null
  token: string | null
  errors: UserError[]
}

sqlCommand({
  name: 'runStart',
  description: `As an agent, claims the oldest waiting items of one room for a run. Refused with NOTHING_READY, or with LIMIT_REACHED over a budget or after a quota error. A run is lost after ${SILENCE_SECONDS} seconds without a \`runReport\`.`,
  by: 'actor',
  secret: true,
  changesRights: false,
  input: z.object({
    mostItems: omittable(integer(1, ITEMS.most)).describe(
      `${ITEMS.usual} by default, ${ITEMS.most} at most.`,
    ),
    drivesModel: omittable(z.boolean()).describe(
      "Whether a model will work on the items. The budget's defaults then apply, a stranger's items wait for the owner's yes, and news that leaves nothing to do, such as TASK_WITHDRAWN, is acknowledged without a run.",
    ),
    program: omittable(line(LIMITS.name)).describe('The name of what runs, such as "OpenCode".'),
  }),
  async lock(step) {
    const agent = requireStarter(step.caller)
    sendAhead(step.tx, lockShared(step.tx, STARTS_LOCK))
    await decide(step, (deciding) => {
      for (const run of lockOpenRuns(deciding, [agent.id])) loseIfSilent(deciding, run)
    })
    return agent
  },
  async run(
    act,
    { mostItems = ITEMS.usual, drivesModel = false, program },
    agent,
  ): Promise<Started> {
    const { tx, now, hooks, commandLog } = act
    const id = newId()
    const starter = { agent, drivesModel, now, hooks }
    const hasSkipped = await skipMereNews(act, starter)
    const hasAsked = await askAboutStrangers(act, starter)
    const items = await claimNext(act, starter, id, mostItems)
    if (items instanceof Refusal) {
      if (!hasAsked && !hasSkipped) throw items
      return { run: null, token: null, errors: [items.toUserError()] }
    }
    const [{ roomId, onBehalfOfId }] = items
    const { underWay = [], ...place } = (await readPlace(act, items[0])) ?? {}
    const { secret, secretHash } = newSecret()
    const run = await decide(act, (step) => {
      const started = step.copy.insert('Run', {
        ...place,
        id,
        agentId: agent.id,
        onBehalfOfId,
        credentialId: commandLog.authority.credentialId ?? '',
        secretHash,
        roomId,
        taskIds: [...new Set([...items.flatMap((item) => item.taskId ?? []), ...underWay])],
        itemIds: items.map((item) => item.id),
        drivesModel,
        program: program && scrub(program),
        attempt: 1 + Math.max(...items.map((item) => item.failedRuns)),
        startedAt: now,
        reportedAt: now,
        expiresAt: expiryAfterReport(now, now),
      })
      aboutRun(step, started)
      commandLog.authority.runId = id
      announceRun(step, started, 'RUN_STARTED', (name) => `${name} started a run.`)
      setSilenceTimer(step, id, started.expiresAt)
      warnOfSpending(step, started)
      return started
    })
    await recordWakesByRule(act, starter, id, items)
    return { run: id, token: await signRunToken(tx, run, secret), errors: [] }
  },
  payload: {
    ...returnsRun,
    token: returns.string(
      "The agent's token for this run. It ends with the run, and is shown only here.",
    ),
  },
  errorsOf: (result) => result.errors,
})
