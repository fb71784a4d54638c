import { installPinned } from '../../scripts/pinned-install.js'
import { packageFile } from '../../src/platform/package-files.js'

export const PEER_VERSION = '5.1.5'
export const PEER_FOLDER = packageFile(`node_modules/.cache/postgraphile-${PEER_VERSION}`)

/** Its executor and server are pinned too, since they decide its speed. */
const PACKAGES = { postgraphile: PEER_VERSION, grafast: '1.1.3', grafserv: '1.0.2' }

export function installPeer(): void {
  installPinned(PEER_FOLDER, PACKAGES)
}
