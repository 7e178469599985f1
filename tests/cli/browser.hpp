#pragma once

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/scratch.hpp"

namespace vantage {

/// One tab of headless Chromium, driven by the DevTools protocol over a pair of sockets. Whatever fails ends the test.
class Browser {
public:
    using Json = nlohmann::json;

    static bool is_installed() { return std::system("command -v chromium >/dev/null") == 0; }

    Browser() {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
            throw std::runtime_error{"no sockets"};
        const timeval patience{.tv_sec = 120};
        setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);

        // It will not start as root with its sandbox on. It is given no name to look up, and so calls nobody.
        const std::string command = fmt::format(
            "exec chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
            "--disable-component-update --disable-sync --disable-dev-shm-usage '--host-resolver-rules=MAP * ~NOTFOUND' "
            "--window-size=1280,900 --user-data-dir='{}' {} --remote-debugging-pipe about:blank "
            "3<&0 4>&0 </dev/null >/dev/null 2>&1",
            profile_.path().string(), geteuid() == 0 ? "--no-sandbox" : "");
        process_.id = fork();
        if (process_.id == 0) {
            dup2(ends[1], STDIN_FILENO);
            execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
            _exit(127);
        }
        close(ends[1]);
        process_.socket = ends[0];

        const Json tab = call("Target.createTarget", {{"url", "about:blank"}}).at("targetId");
        tab_ = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}}).at("sessionId");
        for (const char* domain : {"Page", "Network", "Log", "Runtime"}) call(fmt::format("{}.enable", domain));
        call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
    }

    Json call(const std::string& method, const Json& parameters = Json::object()) {
        Json request{{"id", ++last_id_}, {"method", method}, {"params", parameters}};
        if (!tab_.empty()) request["sessionId"] = tab_;
        const std::string text = request.dump();
        send(process_.socket, text.c_str(), text.size() + 1, MSG_NOSIGNAL);
        for (;;) {
            const Json message = receive();
            if (message.contains("error")) throw std::runtime_error{method + ": " + message.dump()};
            if (message.contains("id")) return message.at("result");
        }
    }

    void open(const std::filesystem::path& page) {
        call("Page.navigate", {{"url", "file://" + page.string()}});
        wait_until("location.protocol == 'file:' && document.readyState == 'complete'");
    }

    /// The value of a script's last expression.
    Json ask(const std::string& script) {
        const Json answer =
            call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}, {"awaitPromise", true}});
        if (answer.contains("exceptionDetails")) throw std::runtime_error{script + ": " + answer.dump()};
        return answer.at("result").value("value", Json{});
    }

    void wait_until(const std::string& condition) {
        for (int tries = 0; ask(condition) != true; ++tries) {
            if (tries == 3000) throw std::runtime_error{"never true: " + condition};
            usleep(20'000);
        }
    }

    /// With the mouse, in the middle of the first element that fits, so that anything on top of it gets the click.
    void click(const std::string& selector) {
        const Json at = ask(
            fmt::format("{{ const node = document.querySelector('{}'); node.scrollIntoView({{block: 'nearest'}}); "
                        "const box = node.getBoundingClientRect(); [box.x + box.width / 2, box.y + box.height / 2] }}",
                        selector));
        for (const char* type : {"mousePressed", "mouseReleased"}) {
            call("Input.dispatchMouseEvent",
                 {{"type", type}, {"x", at[0]}, {"y", at[1]}, {"button", "left"}, {"clickCount", 1}});
        }
    }

    /// `text` is what the key types, if anything.
    void press(const char* key, int code, const char* text = "") {
        call("Input.dispatchKeyEvent",
             {{"type", "keyDown"}, {"key", key}, {"windowsVirtualKeyCode", code}, {"text", text}});
        call("Input.dispatchKeyEvent", {{"type", "keyUp"}, {"key", key}, {"windowsVirtualKeyCode", code}});
    }

    std::vector<std::string> fetched;     ///< Every URL that was asked for, other than those of `data:`.
    std::vector<std::string> complaints;  ///< Exceptions, dialogues, and what the security policy stopped.

private:
    /// Chromium ends when its socket is closed.
    struct Process {
        Process() = default;
        Process(const Process&) = delete;
        Process& operator=(const Process&) = delete;
        ~Process() {
            close(socket);
            if (id <= 0) return;
            for (int tries = 0; waitpid(id, nullptr, WNOHANG) == 0; ++tries) {
                if (tries == 500) kill(id, SIGKILL);
                usleep(20'000);
            }
        }

        pid_t id = 0;
        int socket = -1;
    };

    Json receive() {
        while (unread_.find('\0') == std::string::npos) {
            std::array<char, 1 << 16> buffer{};
            const ssize_t count = read(process_.socket, buffer.data(), buffer.size());
            if (count <= 0) throw std::runtime_error{"Chromium does not answer"};
            unread_.append(buffer.data(), count);
        }
        const std::size_t end = unread_.find('\0');
        Json message = Json::parse(unread_.substr(0, end));
        unread_.erase(0, end + 1);

        const std::string event = message.value("method", "");
        if (event == "Network.requestWillBeSent") {
            const std::string url = message.at("params").at("request").at("url");
            if (!url.starts_with("data:")) fetched.push_back(url);
        } else if (event == "Runtime.exceptionThrown" || event == "Log.entryAdded" ||
                   event == "Page.javascriptDialogOpening") {
            complaints.push_back(message.dump());
        }
        return message;
    }

    ScratchFolder profile_;
    Process process_;
    std::string tab_;
    std::string unread_;
    int last_id_ = 0;
};

}  // namespace vantage
