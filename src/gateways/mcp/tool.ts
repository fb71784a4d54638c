import { createHash } from 'node:crypto'
import type { CallToolResult, McpServer, ToolAnnotations } from '@modelcontextprotocol/server'
import { z } from 'zod'
import type { GuildClient } from '../../client/client.js'
import { ClientError } from '../../client/errors.js'
import { brief } from './brief.js'

/** The defaults would call every tool destructive. All of them stay inside the guild and its peers. */
const ANNOTATIONS = {
  reads: { readOnlyHint: true },
  adds: { destructiveHint: false },
  /** A repeat with the same arguments changes nothing more. */
  settles: { destructiveHint: false, idempotentHint: true },
  anything: { destructiveHint: true },
} satisfies Record<string, ToolAnnotations>

export interface Call {
  guild: GuildClient
  signal: AbortSignal
  /** Whether the client may visit peers. */
  travels: boolean
}

interface Definition<Shape extends z.ZodRawShape> {
  description: string
  effect: keyof typeof ANNOTATIONS
  input: Shape
  run: (input: z.output<z.ZodObject<Shape>>, call: Call) => Promise<unknown>
}

export type Tool = (server: McpServer, guild: GuildClient, travels: boolean) => void

const ADVICE: Record<string, string> = {
  APPROVAL_REQUIRED: 'Do not send it again: the outcome comes to your inbox.',
  UNAUTHENTICATED: 'Ask your person for a new token.',
  UNREACHABLE: 'Try again in a minute.',
  SCOPE_MISSING: 'To ask, use the tool `act`.',
}

function reply(text: string, isError = false): CallToolResult {
  return { content: [{ type: 'text', text }], ...(isError && { isError }) }
}

export function tool<Shape extends z.ZodRawShape>(
  name: string,
  { description, effect, input, run }: Definition<Shape>,
): Tool {
  // A misspelt argument is refused, since ignoring it would do something that was not asked for.
  const atHome: z.ZodObject = z.strictObject(input)
  const anywhere: z.ZodObject = z.strictObject({ ...input, at: text.describe("A peer's host") })
  const annotations = { ...ANNOTATIONS[effect], openWorldHint: false }

  return (server, home, travels) => {
    const inputSchema = travels ? anywhere : atHome
    server.registerTool(
      name,
      { description, inputSchema, annotations },
      async ({ at, ...given }, { mcpReq }) => {
        try {
          const guild = typeof at === 'string' && at.trim() ? await home.visit(at) : home
          const result = await run(given as z.output<z.ZodObject<Shape>>, {
            guild,
            signal: mcpReq.signal,
            travels,
          })
          return reply(typeof result === 'string' ? result : JSON.stringify(brief(result)))
        } catch (error) {
          if (!(error instanceof ClientError)) throw error
          return reply(`${error.code}: ${error.message} ${ADVICE[error.code] ?? ''}`.trim(), true)
        }
      },
    )
  }
}

export const key = z.string().optional().describe('Any unique text; a repeat with it acts once')

/** Enough to tell acts apart, and too short for a mutation that returns a secret. */
const SHORTEST_KEY = 16

/**
 * Made from all the arguments, so that a model which reuses "1" for another act is not refused. It is
 * no longer than the model's own, or the guild would take "1" for a key that nobody can guess.
 */
export function keyed<Input extends { key?: string }>(
  name: string,
  input: Input,
): Omit<Input, 'key'> & { idempotencyKey?: string } {
  const { key: given, ...rest } = input
  if (!given) return rest
  const hash = createHash('sha256').update(JSON.stringify([name, input]))
  const length = Math.max(given.length, SHORTEST_KEY)
  return { ...rest, idempotencyKey: hash.digest('base64url').slice(0, length) }
}

/** zod would spell out the whole range of safe integers in each schema. */
export function whole(min: number, max: number): z.ZodOptional<z.ZodNumber> {
  return z.int().min(min).max(max).optional()
}

export const text = z.string().optional()
export const texts = z.array(z.string()).optional()
