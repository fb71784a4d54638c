import { type Outline, RESTRICTIONS, type Traits } from './outline.js'

export interface JsonSchema {
  type?: string | string[]
  enum?: unknown[]
  const?: unknown
  default?: unknown
  properties?: Record<string, JsonSchema>
  required?: string[]
  items?: JsonSchema
  anyOf?: JsonSchema[]
  oneOf?: JsonSchema[]
}

function traitsOf(schema: JsonSchema, isRequired: boolean): Traits {
  const bounds = Object.entries(schema).filter(([keyword]) => keyword in RESTRICTIONS)
  return {
    ...Object.fromEntries(bounds),
    required: isRequired || undefined,
    types: schema.type ? [schema.type].flat() : undefined,
    choices: 'const' in schema ? [schema.const] : schema.enum,
    default: schema.default,
  }
}

/** The outline of an input, with its properties, items and alternatives as parts. */
export function schemaOutline(name: string, schema: JsonSchema, isRequired = false): Outline {
  const outline: Outline = { [name]: traitsOf(schema, isRequired) }
  for (const [key, property] of Object.entries(schema.properties ?? {})) {
    Object.assign(
      outline,
      schemaOutline(`${name} > ${key}`, property, schema.required?.includes(key)),
    )
  }
  if (schema.items) Object.assign(outline, schemaOutline(`${name} > item`, schema.items))
  for (const [index, form] of (schema.anyOf ?? schema.oneOf ?? []).entries()) {
    Object.assign(outline, schemaOutline(`${name} > form ${index + 1}`, form))
  }
  return outline
}
