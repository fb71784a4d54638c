import { z } from 'zod'
import { at, keeperOf } from '../../authority/identity/actors.js'
import { sqlCommand } from '../../kernel/command.js'
import { decide } from '../../kernel/deciding/decide.js'
import { returns } from '../../kernel/graphql/payload.js'
import { inputObject, LIMITS, list, omittable } from '../../kernel/input.js'
import { wherePending } from '../../kernel/pending.js'
import { Refusal } from '../../kernel/refusal.js'
import type { SqlAct } from '../../kernel/step.js'
import { lockOwnRun } from '../access.js'
import { requireLive } from '../ending.js'
import { runReference } from '../runs.js'
import { recordRequest, WAITING_MINUTES } from './requests.js'
import { permissionKind } from './rule-commands.js'
import { ruleAllowing } from './rules.js'
import { type ShownRequest, shownRequest } from './shown-request.js'

const MOST_TARGETS = 100
export const MOST_WAITING = 50

/** Any character is taken, since one that cannot be stored is spelt out like an invisible one. */
function exactText(most: number): z.ZodString {
  return z.string('is required').max(most, `must be at most ${most} characters long`)
}

const request = inputObject(
  'PermissionRequestInput',
  'What an agent wants to do. What is too long to be shown whole is refused.',
  {
    kind: permissionKind
      .refine((kind) => kind !== 'WAKE', 'must not be WAKE, which only the guild asks')
      .describe('What sort of thing.'),
    title: exactText(LIMITS.deliverable).describe(
      `The agent's own words for it, which are cut at ${LIMITS.title} characters.`,
    ),
    targets: omittable(
      list(exactText(LIMITS.text).min(1, 'must not be empty'), MOST_TARGETS),
    ).describe(
      "The one command, the whole paths with links resolved, the address, or the tool's name. Rules are held against these.",
    ),
    directory: omittable(exactText(LIMITS.url)).describe(
      'The whole path of the folder in which it would happen.',
    ),
    detail: omittable(exactText(LIMITS.deliverable)).describe("The diff, or the tool's input."),
  },
)

function requireShowable({ kind, targets, detail }: ShownRequest): void {
  if (kind === 'EXECUTE' && targets.length > 1) {
    const message = 'input.targets must hold one command. Send it whole, as the shell gets it.'
    throw new Refusal('INVALID_INPUT', message, 'input.targets')
  }
  for (const [field, text] of Object.entries({ targets: targets.join(''), detail })) {
    if (!text || text.length <= LIMITS.deliverable) continue
    const message = `input.${field} must be at most ${LIMITS.deliverable} characters long in all, with invisible ones spelt out. Ask for less at once.`
    throw new Refusal('INVALID_INPUT', message, `input.${field}`)
  }
}

async function requireRoomToAsk({ tx, now, caller }: SqlAct): Promise<void> {
  const where = { agentId: caller.id, cause: 'NO_RULE', ...wherePending(now) } as const
  if ((await tx.approval.count({ where })) < MOST_WAITING) return
  const message = `${MOST_WAITING} of your permission requests are waiting. Let some be answered first.`
  throw new Refusal('LIMIT_REACHED', message)
}

sqlCommand({
  name: 'runRequestPermission',
  description: `As an agent in a run, asks your owner or sponsor whether you may do something on their machine. Unless a standing rule allows it at once, wait until the approval is GRANTED: anything else means no. It waits ${WAITING_MINUTES.forRun} minutes at most, and fails when the run ends.`,
  by: 'actor',
  changesRights: false,
  input: z.object({ id: runReference, input: request.describe('Exactly what you want to do.') }),
  // The run's row stays locked, so that its end cannot miss this request.
  lock: (outer, input) =>
    decide(outer, (step) => {
      const run = lockOwnRun(step, input)
      requireLive(step, run)
      return run
    }),
  async run(act, { input: { kind, title, targets = [], directory, detail } }, run) {
    const { caller, commandLog } = act
    const keeperId = keeperOf(caller)
    if (!keeperId) {
      const message = `${at(caller)} has no owner or sponsor, so nobody can allow this. Join with a member's invite, which makes them its sponsor.`
      throw new Refusal('FORBIDDEN', message)
    }
    const asked = { kind, title, targets, directory: directory || null, detail: detail || null }
    const shown = shownRequest(asked)
    requireShowable(shown)
    // What holds a token or an invisible character is always put before a person.
    const rule = shown.isExact ? await ruleAllowing(act, caller.id, asked) : undefined
    if (!rule) await requireRoomToAsk(act)
    const approval = await recordRequest(act, keeperId, { ...shown, runId: run.id }, rule)
    commandLog.authority.approvalId = approval.id
    return { isAllowed: rule !== undefined, approval: approval.id, rule: rule?.id ?? null }
  },
  payload: {
    isAllowed: returns.flag('Whether a standing rule allows it, so that you need not wait.'),
    approval: returns.entity('Approval', 'What was asked, and how it stands.'),
    rule: returns.entity('PermissionRule', "The rule that allows it. Null under a run's token."),
  },
})
