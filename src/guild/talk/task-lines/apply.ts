import type { Approval, InboxItem, Message, Task } from '../../../platform/database/models.js'
import { savepoint } from '../../../platform/database/transaction.js'
import { errorOfApproval } from '../../authority/approvals/outcome.js'
import { askIfNeeded } from '../../authority/approvals/supervise.js'
import { prepare } from '../../authority/prepare-act.js'
import { type Act, commands, isActorCommand } from '../../kernel/command.js'
import { Trail, type Verdict } from '../../kernel/command-log.js'
import { parseArguments } from '../../kernel/input.js'
import { Refusal, type UserError } from '../../kernel/refusal.js'
import { readSignals, type Signal, type SignalLine } from './grammar.js'
import { carryOut } from './steps.js'

// Each line runs as commands of the sender's, with their own checks, approvals and audit entries.

const MOST_SIGNALS = 20

export interface SignalOutcome {
  line: number
  taskId: string | null
  error: UserError | null
}

/** Ends a line early, without undoing it. */
class AwaitsApproval extends Error {
  readonly approval: Approval

  constructor(approval: Approval) {
    super('A command waits for approval')
    this.approval = approval
  }
}

async function runCommand(outer: Act, trails: Trail[], name: string, args: object): Promise<Task> {
  const command = commands.get(name)
  if (!command || !isActorCommand(command)) throw new Error(`No command ${name}`)
  const input = parseArguments(command.input, args)
  const trail = new Trail(command)
  const { actorId, rootId, chain, credentialId } = outer.trail.authority
  Object.assign(trail.authority, { actorId, rootId, chain, credentialId })
  trails.push(trail)

  const prepared = await prepare({ ...outer, trail }, command, input, undefined)
  const approval = await askIfNeeded(prepared)
  if (approval) throw new AwaitsApproval(approval)
  const result = (await command.run(prepared.act, input, prepared.subject)) as { task: string }
  return outer.tx.task.findUniqueOrThrow({ where: { id: result.task } })
}

function keep({ trail, now }: Act, trails: Trail[], last: Verdict): void {
  for (const each of trails) {
    trail.include(each.close(each === trails.at(-1) ? last : { outcome: 'allowed' }, now))
  }
}

type Applied = Omit<SignalOutcome, 'line'> & { itemIds: string[] }

/** A line is applied whole or not at all. */
async function applySignal(act: Act, partyId: string, signal: Signal): Promise<Applied> {
  const { tx, now, caller } = act
  const trails: Trail[] = []
  const itemIds = (): string[] => trails.flatMap((trail) => trail.itemIds)
  const send = (name: string, args: object): Promise<Task> => runCommand(act, trails, name, args)
  const undo = await savepoint(tx, 'signal')
  try {
    const task = await carryOut({ tx, now, actorId: caller.rootId, partyId, send }, signal)
    keep(act, trails, { outcome: 'allowed' })
    return { taskId: task.id, error: null, itemIds: itemIds() }
  } catch (error) {
    if (error instanceof AwaitsApproval) {
      keep(act, trails, { outcome: 'pending', errorCode: 'APPROVAL_REQUIRED' })
      return { taskId: null, error: errorOfApproval(error.approval, now), itemIds: [] }
    }
    if (!(error instanceof Refusal)) throw error
    await undo()
    keep(act, trails.slice(-1), { outcome: 'denied', errorCode: error.code })
    return { taskId: null, error: error.toUserError(), itemIds: [] }
  }
}

function refused(message: string): Applied {
  return { taskId: null, error: { code: 'INVALID_INPUT', message, field: null }, itemIds: [] }
}

function applyLine(act: Act, { partyId }: Message, line: SignalLine): Promise<Applied> | Applied {
  if (act.caller.kind === 'CHAT_GUEST') {
    const message = 'A guest cannot change the board. Ask someone in the party.'
    return { taskId: null, error: { code: 'FORBIDDEN', message, field: null }, itemIds: [] }
  }
  if ('problem' in line) return refused(line.problem)
  if (!partyId) return refused("Only a party's room has a board. Send the line there.")
  return applySignal(act, partyId, line.signal)
}

/** Returns how each line fared, and the inbox items that they caused, which now lead to the message. */
export async function applySignals(
  act: Act,
  message: Message,
): Promise<{ signals: SignalOutcome[]; items: InboxItem[] }> {
  const lines = readSignals(message.text)
  if (lines.length > MOST_SIGNALS) {
    const problem = `input.text has more than ${MOST_SIGNALS} [task] lines. Send them in several messages.`
    throw new Refusal('INVALID_INPUT', problem, 'input.text')
  }
  const signals: SignalOutcome[] = []
  const ids: string[] = []
  for (const line of lines) {
    const { itemIds, ...outcome } = await applyLine(act, message, line)
    signals.push({ line: line.line, ...outcome })
    ids.push(...itemIds)
  }
  if (ids.length === 0) return { signals, items: [] }
  const items = await act.tx.inboxItem.updateManyAndReturn({
    where: { id: { in: ids }, partyId: message.partyId },
    data: { messageId: message.id },
  })
  return { signals, items }
}
