import {
  type GraphQLCompositeType,
  type GraphQLField,
  type GraphQLNamedType,
  getNamedType,
  isCompositeType,
  isUnionType,
} from 'graphql'

// Chooses what an operation selects: a fragment where there is one, and otherwise the plain fields.

export type Detail = 'Details' | 'Fields' | 'Ref'

const FALLBACKS: Record<Detail, Detail[]> = {
  Details: ['Details', 'Fields'],
  Fields: ['Fields'],
  Ref: ['Ref'],
}

type Field = GraphQLField<unknown, unknown>

function fieldsOf(type: GraphQLCompositeType): Field[] {
  if (isUnionType(type)) throw new Error(`${type.name} is a union, so it needs a fragment`)
  return Object.values(type.getFields()).filter((field) => field.args.length === 0)
}

function namesOf(type: GraphQLCompositeType): string[] {
  const interfaces = isUnionType(type) ? [] : type.getInterfaces()
  return [type.name, ...interfaces.map((each) => each.name)]
}

/**
 * Only a fragment selects these. `edges` and `plainMessage` repeat other fields, and `viewerActions`
 * takes reads of its own.
 */
const ONLY_BY_FRAGMENT = new Set(['edges', 'plainMessage', 'viewerActions'])

export class Selector {
  readonly #fragments: Set<string>

  constructor(fragments: Set<string>) {
    this.#fragments = fragments
  }

  /** The selection set for a field of this type, or nothing for a scalar or an enum. */
  of(type: GraphQLNamedType, detail: Detail): string {
    return isCompositeType(type) ? `{ ${this.#inside(type, detail)} }` : ''
  }

  #inside(type: GraphQLCompositeType, detail: Detail): string {
    const isNode = namesOf(type).includes('Node')
    // What has no id of its own is a value, and is no use without its fields.
    const wanted = isNode ? FALLBACKS[detail] : FALLBACKS.Fields
    const fragment = wanted
      .flatMap((suffix) => namesOf(type).map((name) => `${name}${suffix}`))
      .find((name) => this.#fragments.has(name))
    if (fragment) return `...${fragment}`
    if (isNode && detail === 'Ref') return 'id'

    const isWrapper = /(?:Connection|Payload)$|^Snapshot$/.test(type.name)
    return fieldsOf(type)
      .filter((field) => !ONLY_BY_FRAGMENT.has(field.name))
      .map(
        (field) =>
          `${field.name} ${this.of(getNamedType(field.type), isWrapper ? 'Fields' : 'Ref')}`,
      )
      .join(' ')
  }
}
