import { z } from 'zod'
import type { JsonSchema } from './json-schema.js'
import type { Outline } from './outline.js'

export function settingsOutline({ shape }: z.ZodObject): Outline {
  const outline: Outline = { environment: {} }
  for (const [name, setting] of Object.entries(shape)) {
    const unset = z.safeParse(setting, undefined)
    const parsed = z.toJSONSchema(setting, { io: 'output', unrepresentable: 'any' }) as JsonSchema
    outline[`environment > ${name}`] = {
      required: !unset.success || undefined,
      default: unset.data,
      choices: parsed.enum,
    }
  }
  return outline
}
