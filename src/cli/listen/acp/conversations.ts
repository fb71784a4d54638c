import { createHash, randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { z } from 'zod'
import { DAY } from '../../../platform/clock.js'
import { type Environment, ProfileStore } from '../../profiles/store.js'

const KEPT_FOR = 30 * DAY

const conversation = z.object({
  sessionId: z.string(),
  counter: z.object({ currency: z.string(), amounts: z.array(z.number()) }).optional(),
})

export type Conversation = z.output<typeof conversation>

/** A conversation remembers what it was told, so only a run that is alike in all of this resumes it. */
export interface Subject {
  endpoint: string
  agentId: string
  onBehalfOfId?: string | null
  command: string
  folder: string
  taskId?: string | null
  roomId?: string | null
}

export function conversationKey(subject: Subject): string | undefined {
  const { endpoint, agentId, onBehalfOfId, command, folder, taskId, roomId } = subject
  if (!taskId && !roomId) return undefined
  const parts = [endpoint, agentId, onBehalfOfId, command, folder, taskId, roomId]
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex')
}

/** The agent's ids of the conversations that can be resumed, in one small file each. */
export class Conversations {
  readonly #folder: string

  constructor(env: Environment) {
    this.#folder = join(dirname(new ProfileStore(env).path), 'conversations')
  }

  /**
   * Removes a conversation from the store until `keep` puts it back. So two listeners never share
   * one, and a listener that is killed leaves none behind whose recorded cost is out of date.
   */
  async take(key: string): Promise<Conversation | undefined> {
    const taken = join(this.#folder, `${randomUUID()}.taken`)
    try {
      await rename(join(this.#folder, `${key}.json`), taken)
      const text = await readFile(taken, 'utf8').finally(() => rm(taken))
      return conversation.parse(JSON.parse(text))
    } catch {
      // There is none, or it is damaged. A new conversation serves in either case.
      return undefined
    }
  }

  async keep(key: string, kept: Conversation): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 })
    await writeFileAtomic(join(this.#folder, `${key}.json`), JSON.stringify(kept), { mode: 0o600 })
  }

  /** A file that cannot be removed is no reason to fail a run. */
  async forgetOld(): Promise<void> {
    for (const name of await readdir(this.#folder).catch(() => [])) {
      const path = join(this.#folder, name)
      const file = await stat(path).catch(() => undefined)
      if (file && file.mtimeMs < Date.now() - KEPT_FOR) await rm(path).catch(() => {})
    }
  }
}
