import {
  type AnyMessage,
  type ClientContext,
  client,
  methods,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionNotification,
} from '@agentclientprotocol/sdk'
import { RunFailure } from '../../../client/active-run.js'
import { reasonOf } from '../../../platform/errors.js'
import { failureFrom } from '../failure-kinds.js'
import { type Exit, type GroupCommand, startProcessGroup } from '../process-group.js'
import { type Deadlines, waitAtMost } from './deadlines.js'
import { messageStream } from './messages.js'
import { USED_UPDATES } from './transcript.js'

/** Some agents log a great deal, which would fill the transcript. The end says why one failed. */
const KEPT_OUTPUT = 8000
const LINES_OF_REASON = 10
const LONGEST_REASON = 1000

/** The SDK prints a complaint for each update that it cannot read. */
const MOST_MALFORMED = 20

export interface AgentEvents {
  onUpdate(notification: SessionNotification): void
  onPermission(request: RequestPermissionRequest): Promise<RequestPermissionResponse>
}

export interface AgentProcess {
  agent: ClientContext
  /** The end of what it printed outside the protocol. */
  printed(): string
  /** Replaces the error of a broken connection with one that says how the program ended. */
  explain(error: unknown): Promise<unknown>
  /** Closes its input, and then ends all of its processes, each step with a deadline. */
  end(): Promise<void>
}

/** Drops a word that the cut went through, because the rest of a token would not be scrubbed. */
function endOf(text: string, length: number): string {
  return text.length <= length ? text : text.slice(-length).replace(/^[\w.-]*/, '…')
}

/** A stack trace would push the error itself out. */
function lastLinesOf(printed: string): string {
  const lines = printed.split('\n').filter((line) => line.trim() && !/^\s+at /.test(line))
  return endOf(lines.slice(-LINES_OF_REASON).join('\n'), LONGEST_REASON)
}

export async function startAgent(
  command: GroupCommand,
  events: AgentEvents,
  deadlines: Deadlines,
): Promise<AgentProcess> {
  const group = await startProcessGroup(command)
  let printed = ''
  function onPrinted(text: string): void {
    printed += text
    if (printed.length > 2 * KEPT_OUTPUT) printed = endOf(printed, KEPT_OUTPUT)
  }
  group.stderr.setEncoding('utf8').on('data', onPrinted)

  let unhandledUpdates = 0
  function isWanted(message: AnyMessage): boolean {
    if (!('method' in message) || message.method !== methods.client.session.update) return true
    const params = message.params as Partial<SessionNotification> | undefined
    if (!USED_UPDATES.includes(params?.update?.sessionUpdate)) return false
    unhandledUpdates += 1
    if (unhandledUpdates > MOST_MALFORMED) throw new RunFailure('The agent sent malformed updates.')
    return true
  }

  const connection = client({ name: 'adventurers-guild' })
    .onNotification(methods.client.session.update, ({ params }) => {
      unhandledUpdates -= 1
      events.onUpdate(params)
    })
    .onRequest(methods.client.session.requestPermission, ({ params }) =>
      events.onPermission(params),
    )
    .connect(messageStream(group, { isWanted, onGarbage: onPrinted }))

  let exit: Exit | undefined
  const exited = group.exited.then((how) => {
    exit = how
  })

  async function explain(error: unknown): Promise<unknown> {
    if (error instanceof RunFailure || error !== connection.signal.reason) return error
    await waitAtMost(deadlines.exit, exited)
    if (!exit) return new RunFailure(`The connection to the agent broke. ${reasonOf(error)}`)
    await group.end()
    const how = exit.signal ? `got ${exit.signal}` : `exited with ${exit.code}`
    const said = lastLinesOf(printed)
    return failureFrom(`The agent ${how} before it had finished.${said && ` It printed: ${said}`}`)
  }

  async function end(): Promise<void> {
    group.stdin.end()
    await waitAtMost(deadlines.exit, exited)
    await group.end()
    connection.close()
  }

  return { agent: connection.agent, printed: () => endOf(printed, KEPT_OUTPUT), explain, end }
}
