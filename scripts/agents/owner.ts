import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { type GuildClient, mutations, operation } from '../../src/client/index.js'
import type { Machine } from '../support/machine.js'

interface Request {
  id: string
  permission: { kind: string; targets: string[]; directory: string; detail: string | null }
}

export interface Run {
  id: string
  status: string
  cause: string | null
  reason: string | null
  cost: { amount: string; currency: string } | null
  pendingApprovals: Request[]
}

const runs = operation<{ nodes: Run[] }, { taskId: string }>(`query ($taskId: ID) {
  runs(taskId: $taskId, last: 5) { nodes {
    id status cause reason cost { amount currency }
    pendingApprovals { id permission { kind targets directory detail } }
  } }
}`)

const inbox = operation<{ nodes: { message: { text: string } | null }[] }>(
  '{ inbox(first: 50) { nodes { message { text } } } }',
)

/** The person whose agent it is. They act through the CLI, and watch through the API. */
export class Owner {
  readonly #client: GuildClient
  readonly #desk: Machine
  readonly #quest: string

  constructor(client: GuildClient, desk: Machine, quest: string) {
    this.#client = client
    this.#desk = desk
    this.#quest = quest
  }

  guild(...args: string[]): Promise<string> {
    return this.#desk.guild(...args)
  }

  /** Returns the task's code. */
  async assign(title: string): Promise<string> {
    const input = { partyId: this.#quest, title, assigneeId: '@coder' }
    const { task } = await this.#client.mutate(mutations.taskCreate, { input })
    assert.ok(task)
    return task.code
  }

  /** Runs have no subscription, and processes and files give no signal, so this polls. */
  async until<Found>(look: () => Found | Promise<Found>): Promise<NonNullable<Found>> {
    for (;;) {
      const found = await look()
      if (found) return found
      await sleep(200, undefined, { signal: this.#client.signal })
    }
  }

  /** The text of the first message in their inbox. */
  async answer(): Promise<string | undefined> {
    const { nodes } = await this.#client.query(inbox, {})
    return nodes.find(({ message }) => message)?.message?.text
  }

  async runsOf(taskId: string): Promise<Run[]> {
    return (await this.#client.query(runs, { taskId })).nodes
  }

  /** Waits until the task's latest run is as the test wants it. */
  #lastRun(taskId: string, test: (run: Run) => boolean): Promise<Run> {
    return this.until(async () => (await this.runsOf(taskId)).slice(-1).find(test))
  }

  endedRun(taskId: string): Promise<Run> {
    return this.#lastRun(taskId, ({ status }) => status !== 'RUNNING')
  }

  async nextRequest(taskId: string): Promise<Request> {
    const run = await this.#lastRun(
      taskId,
      ({ status, pendingApprovals }) => status !== 'RUNNING' || pendingApprovals.length > 0,
    )
    const [request] = run.pendingApprovals
    assert.ok(request, `The run is ${run.status}, and has not asked. ${run.reason ?? ''}`)
    return request
  }
}
