import type { Server } from 'node:http'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { PEER_FOLDER } from '../install-peer.js'

// PostGraphile is no dependency, so the little of it that is used is typed here.

export interface Step {
  get(key: string): Step
}

interface Instance {
  createServ(adaptor: unknown): { addTo(server: Server): Promise<void> }
  getSchema(): Promise<unknown>
}

interface Modules {
  postgraphile: { postgraphile: (preset: object) => Instance }
  'postgraphile/presets/amber': { PostGraphileAmberPreset: object }
  'postgraphile/adaptors/pg': { makePgService: (options: object) => object }
  'postgraphile/grafserv/node': { grafserv: unknown }
  'postgraphile/utils': { extendSchema: (extension: () => object) => object }
  'postgraphile/@dataplan/json': { jsonParse: (text: Step) => Step }
  'postgraphile/grafast': {
    context: () => Step
    listen: (subscriber: Step, topic: string, toItem: (payload: Step) => Step) => Step
  }
}

const require = createRequire(join(PEER_FOLDER, 'package.json'))

export function fromPeer<Name extends keyof Modules>(name: Name): Modules[Name] {
  return require(name) as Modules[Name]
}
