import sharp from 'sharp';

export function picture(width, height, format = 'png') {
  return sharp({ create: { width, height, channels: 3, background: '#c60' } })
    .toFormat(format)
    .toBuffer();
}

/** Sends a file as the client does. `secret` is a seat's pass or the server's key. */
export async function post(api, route, secret, body) {
  const authorization = `Bearer ${secret.token ? `${secret.tableId}.${secret.token}` : secret}`;
  const response = await fetch(new URL(`api/${route}`, api.baseUrl), {
    method: 'POST',
    headers: { authorization },
    body,
  });
  return response.json();
}
