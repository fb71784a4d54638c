import type { Guild } from '../guild.js'

/** Returns a function that gives each running guild one value, made when it is first asked for. */
export function perGuild<Value>(make: (guild: Guild) => Value): (guild: Guild) => Value {
  const values = new WeakMap<Guild, Value>()
  return (guild) => {
    const value = values.get(guild) ?? make(guild)
    values.set(guild, value)
    return value
  }
}
