// The paths are those of the agent's machine, which may run another system than the server does.

const WINDOWS_ROOT = /^[A-Za-z]:[\\/]/

/** Windows drops the dots and spaces at the end of a name, so it may read any of these as "..". */
const MAY_LEAD_UP = /^[. ]+$/

/**
 * The names along an absolute path, beginning with its root. It is null for any other path, and for
 * one with "..": after a link, only the agent's machine knows where that leads.
 */
function namesAlong(path: string): string[] | null {
  const isWindows = WINDOWS_ROOT.test(path)
  if (!isWindows && !path.startsWith('/')) return null
  const [root = '', ...rest] = path.split(isWindows ? /[\\/]/ : '/')
  const names = rest.filter((name) => name !== '' && name !== '.')
  return names.some((name) => MAY_LEAD_UP.test(name)) ? null : [root.toUpperCase(), ...names]
}

/** The one spelling of a path in which rules hold it, or null if no rule can fit it. */
export function normalPath(path: string): string | null {
  const names = namesAlong(path)
  if (!names) return null
  const [root, ...rest] = names
  const separator = root ? '\\' : '/'
  return `${root}${separator}${rest.join(separator)}`
}

export function isSamePath(one: string, other: string): boolean {
  const normal = normalPath(one)
  return normal !== null && normal === normalPath(other)
}

/**
 * Whether a folder's rule reaches a path. It leaves out hidden files and folders, such as .env,
 * .git/hooks and an agent's own settings, since they hold secrets or make programs run.
 */
export function isOpenlyInside(folder: string, path: string): boolean {
  const [outer, inner] = [namesAlong(folder), namesAlong(path)]
  if (!outer || !inner || outer.some((name, index) => inner[index] !== name)) return false
  return !inner.slice(outer.length).some((name) => name.startsWith('.'))
}
