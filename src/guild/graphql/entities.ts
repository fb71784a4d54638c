import type { FieldRef } from '@pothos/core'
import { validate as isUuid } from 'uuid'
import { z } from 'zod'
import { parseArguments, reference } from '../core/input.js'
import { builder, type Types } from './builder.js'
import { byId, type Context } from './context.js'
import type { EntityName, Shapes } from './shapes.js'

/** Reads those of the ids that exist and that the viewer may see. */
type Load<Name extends EntityName> = (context: Context, ids: string[]) => Promise<Shapes[Name][]>

const loads = new Map<EntityName, Load<EntityName>>()

/** Says how a type is loaded. Every link to it then applies the same rule about who sees it. */
export function loadsBy<Name extends EntityName>(name: Name, load: Load<Name>): void {
  loads.set(name, load)
}

export async function find<Name extends EntityName>(
  context: Context,
  name: Name,
  id: string | null | undefined,
): Promise<Shapes[Name] | null> {
  // `viewer` still answers someone who is suspended, and must lead them nowhere.
  const mayRead = context.viewer ? !context.viewer.suspended : context.onlooker
  if (!id || !mayRead || !isUuid(id)) return null
  const source = name === 'Member' || name === 'Agent' ? 'Actor' : name
  const load = loads.get(source)
  if (!load) throw new Error(`Nothing loads ${name}`)
  const row = await context.batch(source, id, async (ids) => byId(await load(context, ids)))
  return (row ?? null) as Shapes[Name] | null
}

export async function findAll<Name extends EntityName>(
  context: Context,
  name: Name,
  ids: readonly string[],
): Promise<Shapes[Name][]> {
  const rows: (Shapes[Name] | null)[] = await Promise.all(ids.map((id) => find(context, name, id)))
  return rows.filter((row) => row !== null)
}

type IdOf<Parent> = (
  parent: Parent,
  context: Context,
) => string | null | undefined | Promise<string | null | undefined>

type Fields<Parent> =
  | PothosSchemaTypes.ObjectFieldBuilder<Types, Parent>
  | PothosSchemaTypes.InterfaceFieldBuilder<Types, Parent>

function linkField<Parent>(
  t: Fields<Parent>,
  type: EntityName,
  idOf: IdOf<Parent>,
  options: { description: string; nullable: boolean },
): FieldRef<Types> {
  // Pothos cannot tie a type that is named at run time to the shape that its resolver returns.
  const fields = t as PothosSchemaTypes.ObjectFieldBuilder<Types, Parent>
  return fields.field({
    ...options,
    type,
    resolve: async (parent, _args, context) =>
      (await find(context, type, await idOf(parent, context))) as never,
  })
}

/** A field that leads to another object, which is always there and visible to any viewer. */
export function link<Parent>(
  t: Fields<Parent>,
  type: EntityName,
  idOf: IdOf<Parent>,
  description: string,
): FieldRef<Types> {
  return linkField(t, type, idOf, { description, nullable: false })
}

/** A field that leads to another object, or to null if there is none that the viewer may see. */
export function optionalLink<Parent>(
  t: Fields<Parent>,
  type: EntityName,
  idOf: IdOf<Parent>,
  description: string,
): FieldRef<Types> {
  return linkField(t, type, idOf, { description, nullable: true })
}

const lookupArguments = z.object({ id: reference })

type IdFor = (context: Context, reference: string) => Promise<{ id: string } | null>

const otherNames = new Map<EntityName, IdFor>()

/** A query for one object. `idFor` turns its other names, such as a code, into its id. */
export function lookup(field: string, type: EntityName, accepts: string, idFor?: IdFor): void {
  // A party or a room borrows the names of others, which for `node` must mean those others.
  if (idFor && type !== 'Party' && type !== 'Room') otherNames.set(type, idFor)
  builder.queryField(field, (t) =>
    t.field({
      type,
      nullable: true,
      description: `One ${field}, or null if there is none that you may see.`,
      args: { id: t.arg.id({ required: true, description: accepts }) },
      async resolve(_root, args, context) {
        const { id } = parseArguments(lookupArguments, args)
        return find(context, type, idFor ? (await idFor(context, id))?.id : id)
      },
    }),
  )
}

builder.interfaceType('Node', {
  description: 'An object whose id is unique across all types.',
  fields: (t) => ({ id: t.exposeID('id', { description: 'Opaque, and never reused.' }) }),
  resolveType: (node) => (node as { id: string; typeName: string }).typeName,
})

builder.queryField('node', (t) =>
  t.field({
    type: 'Node',
    nullable: true,
    description: 'Any object by its id, or null if there is none that you may see.',
    args: { id: t.arg.id({ required: true, description: 'Its id, handle or code.' }) },
    async resolve(_root, args, context) {
      const { id } = parseArguments(lookupArguments, args)
      for (const name of loads.keys()) {
        const named = isUuid(id) ? { id } : await otherNames.get(name)?.(context, id)
        const row = await find(context, name, named?.id)
        if (!row) continue
        const actorType = 'agent' in row && row.agent ? 'Agent' : 'Member'
        return { ...row, typeName: name === 'Actor' ? actorType : name }
      }
      return null
    },
  }),
)
