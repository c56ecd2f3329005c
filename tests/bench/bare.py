"""The baseline: one button that counts its taps, served as Flet serves it."""

import flet as ft


@ft.component
def counter():
    taps, set_taps = ft.use_state(0)
    return ft.Button(f"Tapped {taps}", on_click=lambda: set_taps(taps + 1))


def main(page):
    page.title = "Baseline"
    page.render(counter)


if __name__ == "__main__":
    import socket

    import flet_web.fastapi
    import uvicorn

    app = flet_web.fastapi.app(main, no_cdn=True, web_renderer=ft.WebRenderer.SKWASM)
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])
