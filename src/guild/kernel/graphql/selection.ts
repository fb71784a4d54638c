import { type FieldNode, type GraphQLResolveInfo, Kind } from 'graphql'

type Fragments = GraphQLResolveInfo['fragments']

/** The fields that an operation asks of an object, under any alias and through any fragment. */
export class Selection {
  readonly #fields = new Map<string, FieldNode[]>()
  readonly #fragments: Fragments

  constructor(nodes: readonly FieldNode[], fragments: Fragments) {
    this.#fragments = fragments
    // The loop also meets the sets that are added to this one meanwhile, each once.
    const sets = new Set(nodes.map((node) => node.selectionSet))
    for (const set of sets) {
      for (const each of set?.selections ?? []) {
        if (each.kind === Kind.FIELD) this.#add(each)
        else if (each.kind === Kind.INLINE_FRAGMENT) sets.add(each.selectionSet)
        else sets.add(fragments[each.name.value]?.selectionSet)
      }
    }
  }

  has(field: string): boolean {
    return this.#fields.has(field)
  }

  isWithin(fields: readonly string[]): boolean {
    return [...this.#fields.keys()].every((name) => name === '__typename' || fields.includes(name))
  }

  /** What is asked of the object to which a field leads. */
  under(field: string): Selection {
    return new Selection(this.#fields.get(field) ?? [], this.#fragments)
  }

  /** What is asked of the objects of a page, through `nodes` or through `edges`. */
  ofNodes(): Selection {
    const inEdges = this.under('edges').#fields.get('node') ?? []
    return new Selection([...(this.#fields.get('nodes') ?? []), ...inEdges], this.#fragments)
  }

  #add(node: FieldNode): void {
    const nodes = this.#fields.get(node.name.value) ?? []
    nodes.push(node)
    this.#fields.set(node.name.value, nodes)
  }
}

/** Returns a function that tells a resolver what `decide` makes of its selection, worked out once. */
export function bySelection<Decision extends object | string | boolean>(
  decide: (selection: Selection) => Decision,
): (info: GraphQLResolveInfo) => Decision {
  const decisions = new WeakMap<object, Decision>()
  return ({ fieldNodes, fragments }) => {
    const key = (fieldNodes.length === 1 && fieldNodes[0]) || fieldNodes
    let decision = decisions.get(key)
    if (decision === undefined) {
      decision = decide(new Selection(fieldNodes, fragments))
      decisions.set(key, decision)
    }
    return decision
  }
}
