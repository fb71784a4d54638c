import { z } from 'zod'

// This file reads a command's zod input and says which GraphQL arguments it stands for. It returns
// plain data, which `mutation.ts` hands to the schema builder.

export type ArgumentType =
  | { kind: 'named'; name: string }
  | { kind: 'list'; item: ArgumentType; itemRequired: boolean }
  | { kind: 'object'; name: string; description: string; fields: ArgumentsByName }

/** An argument of a mutation, or a field of an input type. */
export interface Argument {
  type: ArgumentType
  required: boolean
  description: string
}

export type ArgumentsByName = Record<string, Argument>

type Schema = z.core.$ZodType

/** A pipe is read from the end at which the value arrives, unless that end accepts anything. */
function typedEnd(pipe: z.ZodPipe): Schema {
  const isPreprocess = pipe.in instanceof z.ZodTransform
  const isLengthCheck = pipe.in instanceof z.ZodArray && pipe.in.element instanceof z.ZodUnknown
  return isPreprocess || isLengthCheck ? pipe.out : pipe.in
}

function isOptional(schema: Schema): schema is z.ZodOptional | z.ZodNullable {
  return schema instanceof z.ZodOptional || schema instanceof z.ZodNullable
}

interface Unwrapped {
  /** The schema that is left inside all the wrappers. */
  core: Schema
  required: boolean
  /** The metadata of all the layers. Where two disagree, the outer one wins. */
  meta: z.GlobalMeta
}

function unwrap(schema: Schema): Unwrapped {
  const inner = unwrapOnce(schema) ?? { core: schema, required: true, meta: {} }
  return { ...inner, meta: { ...inner.meta, ...z.globalRegistry.get(schema) } }
}

function unwrapOnce(schema: Schema): Unwrapped | undefined {
  if (schema instanceof z.ZodPipe) return unwrap(typedEnd(schema))
  if (isOptional(schema)) return { ...unwrap(schema.unwrap()), required: false }
  return undefined
}

function scalarOf(core: Schema, path: string): string {
  if (core instanceof z.ZodString || core instanceof z.ZodStringFormat) return 'String'
  if (core instanceof z.ZodNumber) return core.format?.includes('int') ? 'Int' : 'Float'
  if (core instanceof z.ZodBoolean) return 'Boolean'
  if (core instanceof z.ZodDate) return 'DateTime'
  throw new Error(
    `${path} is a zod ${core._zod.def.type}, which has no GraphQL type of its own. Name one with .meta({ graphqlType }).`,
  )
}

function typeOf({ core, meta }: Unwrapped, path: string): ArgumentType {
  const { graphqlType: name, typeDescription: description } = meta
  // The generated client, the command line and MCP would all take a non-null argument as required.
  if (core instanceof z.ZodDefault) {
    throw new Error(`${path} has a .default(). Make it omittable(), and apply the default in run.`)
  }
  if (core instanceof z.ZodArray) {
    const item = unwrap(core.element)
    return { kind: 'list', item: typeOf(item, path), itemRequired: item.required }
  }
  if (core instanceof z.ZodObject) {
    if (!name || !description) {
      throw new Error(`${path} is an object without a GraphQL name. Declare it with inputObject().`)
    }
    return { kind: 'object', name, description, fields: argumentsOf(core, path) }
  }
  return { kind: 'named', name: name ?? scalarOf(core, path) }
}

function argumentOf(schema: Schema, path: string): Argument {
  const unwrapped = unwrap(schema)
  const { required, meta } = unwrapped
  if (!meta.description) throw new Error(`${path} has no description. Add one with .describe().`)
  return { type: typeOf(unwrapped, path), required, description: meta.description }
}

/** Throws if GraphQL cannot express the input. `path` names the input in that error. */
export function argumentsOf(input: Schema, path: string): ArgumentsByName {
  if (!(input instanceof z.ZodObject)) throw new Error(`The input of ${path} must be a z.object().`)
  const fields = Object.entries<Schema>(input.shape)
  return Object.fromEntries(
    fields.map(([key, field]) => [key, argumentOf(field, `${path}.${key}`)]),
  )
}
