// Where the phone is, and how to get from there to a job. Positions are [longitude, latitude].
const EARTH_M = 6_371_000;
const DENIED = 1;
const NOT_ALLOWED = "This phone does not allow Chainage to use its position.";

const followers = new Set();
let watch = null;

/** Calls back with each fix, until the function that it returns is called. */
export function follow(onFix, onError) {
  const follower = { onFix, onError };
  followers.add(follower);
  // Started afresh, since a second watch hears nothing until the phone moves.
  navigator.geolocation.clearWatch(watch);
  watch = navigator.geolocation.watchPosition(
    ({ coords }) => followers.forEach((each) => each.onFix([coords.longitude, coords.latitude], coords.accuracy)),
    ({ code }) => followers.forEach((each) => each.onError(code === DENIED ? NOT_ALLOWED : "The phone cannot find its position.")),
    { enableHighAccuracy: true },
  );
  return () => followers.delete(follower) && !followers.size && navigator.geolocation.clearWatch(watch);
}

export function metresBetween(from, to) {
  const [lon1, lat1, lon2, lat2] = [...from, ...to].map((degrees) => (degrees * Math.PI) / 180);
  const haversine = Math.sin((lat2 - lat1) / 2) ** 2 + Math.cos(lat1) * Math.cos(lat2) * Math.sin((lon2 - lon1) / 2) ** 2;
  return 2 * EARTH_M * Math.asin(Math.sqrt(haversine));
}

/** `units` gives, for m and km, the agency's unit and how many of it make one. */
export function distance(metres, units) {
  const [[near, perMetre], [far, perKm]] = [units.m, units.km];
  if (metres * perMetre < 1000) return `${Math.round(metres * perMetre)} ${near}`;
  return `${((metres / 1000) * perKm).toLocaleString("en", { maximumFractionDigits: 1 })} ${far}`;
}

/** A link that opens the phone's own navigation. */
export function directionsTo([lon, lat]) {
  if (/Android/.test(navigator.userAgent)) return `geo:${lat},${lon}?q=${lat},${lon}`;
  if (/iPhone|iPad|Macintosh/.test(navigator.userAgent)) return `https://maps.apple.com/?daddr=${lat},${lon}`;
  return `https://www.openstreetmap.org/directions?route=%3B${lat}%2C${lon}`;
}
